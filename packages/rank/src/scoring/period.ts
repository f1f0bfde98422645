import type { Query } from "../query/parse-query.js";

const YEAR = /\b(?:1\d|20)\d\d\b/g;

export const yearsIn = (text: string): number[] => (text.match(YEAR) ?? []).map(Number);

/** How near a text's years come to the start of the period that the query names, from 0 to 1. */
export function periodFit(text: string, { period }: Query): number {
  if (!period) return 0;
  const [from, to] = period;
  const distances = yearsIn(text).map((year) => {
    if (year < from) return (from - year) / 2;
    return year <= to ? Math.min(1, (year - from) / 2) : 1 + year - to;
  });
  return 1 / (1 + Math.min(...distances));
}
