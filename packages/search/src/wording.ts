import type { ErrorCode } from "@webfetch/core";

const TROUBLES: Partial<Record<ErrorCode, string>> = {
  provider_blocked: "was blocked",
  provider_throttled: "was rate-limited",
  provider_quota: "has no quota left",
  provider_auth: "rejected its key",
  provider_forbidden: "refused the search",
  provider_bad_request: "rejected the query",
  provider_malformed: "sent an unreadable reply",
  timeout: "was too slow",
};
const UNREACHABLE: readonly ErrorCode[] = [
  "no_network",
  "dns_failure",
  "connection_refused",
  "connection_failed",
  "proxy_failed",
];

export function isUnreachable(code: ErrorCode): boolean {
  return UNREACHABLE.includes(code);
}

/** What went wrong with a provider, in the few words that follow its name. */
export function trouble(code: ErrorCode): string {
  return TROUBLES[code] ?? (isUnreachable(code) ? "could not be reached" : "failed");
}

export function duration(ms: number): string {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  if (seconds < 100) return `${seconds} s`;
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 100) return `${minutes} min`;
  const hours = Math.ceil(minutes / 60);
  return hours < 48 ? `${hours} h` : `${Math.ceil(hours / 24)} days`;
}
