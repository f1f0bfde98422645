import { type Match, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import type { Target } from "./targets.js";

/** The part of the weights that a match holds. */
export const shareOf = (match: Match, weights: readonly number[]): number =>
  match?.reduce((held, strength, term) => held + strength * (weights[term] ?? 0), 0) ?? 0;

/** How much each term tells one page from another, as shares of 1. The site's own name tells little. */
export function termWeights(
  targets: Target[],
  { terms }: Query,
  salience: number[],
  site: Match,
): number[] {
  const held = targets.map(({ address, labels, around }) =>
    merge(merge(address.match, labels), around, 0.3),
  );
  const weights = terms.map(({ share }, term) => {
    const count = held.reduce((sum, match) => sum + (match?.[term] ?? 0), 0);
    const rarity = Math.log((targets.length + 11.5) / (Math.max(1, count) + 0.5));
    // A term that no link has yet still counts a little, through words like it.
    const presence = Math.min(1, 0.3 + count);
    return (
      share * rarity * presence * Math.sqrt(salience[term] ?? 1) * (1 - 0.7 * (site?.[term] ?? 0))
    );
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / (total || 1));
}
