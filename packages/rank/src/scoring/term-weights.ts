import type { Match } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import type { Unit } from "../units/unit.js";

/** In how many units each term occurs, a partial match counting in part. */
export function countTerms(units: readonly Unit[], query: Query): number[] {
  const counts = query.terms.map(() => 0);
  for (const { match } of units) {
    match?.forEach((strength, term) => {
      counts[term] = (counts[term] ?? 0) + strength;
    });
  }
  return counts;
}

/** BM25's inverse document frequency for each term. */
export function rarity(counts: readonly number[], total: number, query: Query): number[] {
  return query.terms.map(({ share }, term) => {
    const count = Math.max(1, counts[term] ?? 0);
    return share * Math.log(1 + (total - count + 1) / (count + 0.5));
  });
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function scaled(weights: readonly number[], total = sum(weights)): number[] {
  return weights.map((weight) => weight / (total || 1));
}

/** How much of the weights a match holds. */
export function coverage(match: Match, weights: readonly number[]): number {
  if (!match) return 0;
  let total = 0;
  for (let term = 0; term < match.length; term++)
    total += (match[term] ?? 0) * (weights[term] ?? 0);
  return total;
}
