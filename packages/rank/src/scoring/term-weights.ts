import type { Match } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";

/** In how many of the parts each term occurs, a partial match counting in part. */
export function countTerms(parts: readonly { match: Match }[], query: Query): number[] {
  const counts = query.terms.map(() => 0);
  for (const { match } of parts) {
    for (let term = 0; match && term < match.length; term++)
      (counts[term] as number) += match[term] as number;
  }
  return counts;
}

/** BM25's inverse document frequency for each term. */
export function rarity(counts: readonly number[], total: number, query: Query): number[] {
  return query.terms.map(({ share }, term) => {
    const count = Math.max(1, counts[term] ?? 0);
    return share * Math.log(1 + Math.max(0, total - count + 1) / (count + 0.5));
  });
}

/** BM25's worth of each count, in a text that is `size` times the usual length. */
export function saturated(counts: readonly number[], size: number): Match {
  return counts.map((count) => count / (count + 1.2 * (0.25 + 0.75 * size)));
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function largest(values: readonly number[], least = 0): number {
  let top = least;
  for (const value of values) top = Math.max(top, value);
  return top;
}

export function scaled(weights: readonly number[], total = sum(weights)): number[] {
  return weights.map((weight) => weight / (total || 1));
}

/** Scores, which are log odds give or take a constant, as shares of 1. */
export function softmax(scores: readonly number[]): number[] {
  const top = largest(scores, Number.NEGATIVE_INFINITY);
  return scaled(scores.map((score) => Math.exp(score - top)));
}

/** How much of the weights a match holds. */
export function coverage(match: Match, weights: readonly number[]): number {
  if (!match) return 0;
  let total = 0;
  for (let term = 0; term < match.length; term++)
    total += (match[term] ?? 0) * (weights[term] ?? 0);
  return total;
}
