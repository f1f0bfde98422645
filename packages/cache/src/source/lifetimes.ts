import type { CachePolicy, Freshness } from "@webfetch/core";
import { DAY, MINUTE } from "../durations.js";

/** The oldest evidence that a question accepts. */
export const LIFETIME_MS: Record<Freshness, number> = {
  realtime: 15 * MINUTE,
  recent: 7 * DAY,
  stable: 90 * DAY,
};

/** Evidence outlasts its lifetime, for revalidation, outages and offline mode. */
export const KEEP_MS = 180 * DAY;

const CLOCK_SKEW_MS = MINUTE;

export interface Dated {
  /** When the request that brought or confirmed it was sent, in epoch milliseconds. */
  storedAt: number;
}

export function ageOf({ storedAt }: Dated): number {
  return Math.max(0, Date.now() - storedAt);
}

export function isFresh(record: Dated, freshness: Freshness): boolean {
  return ageOf(record) < LIFETIME_MS[freshness];
}

/** A record from the future was dated by a wrong clock, so nobody can say how old it is. */
function hasKnownAge(record: Dated | undefined): record is Dated {
  return record !== undefined && record.storedAt <= Date.now() + CLOCK_SKEW_MS;
}

export function newest<T extends Dated>(records: (T | undefined)[]): T | undefined {
  const dated = records.filter((record): record is T => hasKnownAge(record));
  return dated.sort((a, b) => b.storedAt - a.storedAt)[0];
}

export function isWithinMaxAge(copy: Dated & { policy?: CachePolicy }): boolean {
  return ageOf(copy) < (copy.policy?.maxAgeMs ?? Number.POSITIVE_INFINITY);
}
