import { type HttpResponse, type Pace, retryAfterMs } from "@webfetch/core";

/** What an engine's headers say about its limits. */
export interface Quota {
  pace?: Pace;
  /** No request will be accepted for this long. */
  waitMs?: number;
}

const LONGEST_PACE_SECONDS = 60;
/** A reset above this is a point in time, not a wait. */
const EPOCH_SECONDS = 1e9;

function resetMs(reset: number): number {
  if (reset < EPOCH_SECONDS) return reset * 1000;
  return Math.max(0, (reset < EPOCH_SECONDS * 1000 ? reset * 1000 : reset) - Date.now());
}

/** Reads `Retry-After` and the `X-RateLimit-*` family, where each header lists one value a window. */
export function readQuota({ status, headers }: HttpResponse): Quota {
  const list = (name: string): string[] =>
    (headers[`x-ratelimit-${name}`] ?? headers[`ratelimit-${name}`])?.split(",") ?? [];
  const numbers = (name: string): number[] => list(name).map((item) => Number.parseFloat(item));
  const [limits, resets] = [numbers("limit"), numbers("reset")];

  // A limit of 0 means no cap, though its remainder also reads 0.
  const waits = numbers("remaining").map((left, window) =>
    left === 0 && limits[window] !== 0 ? resetMs(resets[window] || 0) : 0,
  );
  if (status >= 400) waits.push(retryAfterMs(headers) ?? 0);

  // With two windows and no policy, the first is a second long.
  const policy =
    /w=(\d+)/.exec(list("policy")[0] ?? "")?.[1] ?? (limits.length > 1 ? 1 : undefined);
  const [requests = 0] = limits;
  const hasPace = requests >= 1 && Number(policy) <= LONGEST_PACE_SECONDS;
  return {
    pace: hasPace ? { requests, perMs: Number(policy) * 1000 } : undefined,
    waitMs: Math.max(0, ...waits) || undefined,
  };
}
