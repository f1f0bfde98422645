import type { TimeRange } from "../search.js";

const DAY_MS = 86_400_000;
const DAYS = { day: 1, week: 7, month: 31, year: 366 };

/** When a time range that ends now began. */
export function timeRangeStart(range: TimeRange): Date {
  return new Date(Date.now() - DAYS[range] * DAY_MS);
}
