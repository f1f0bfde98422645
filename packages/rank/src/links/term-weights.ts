import type { Page } from "@webfetch/core";
import { type Match, Matcher } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";

/** What is left of the weight of a term that names the site, and so fits all its pages. */
const SITE_NAME_SHARE = 0.1;

/** The part of the weights that a match holds. */
export const shareOf = (match: Match, weights: readonly number[]): number =>
  match?.reduce((held, strength, term) => held + strength * (weights[term] ?? 0), 0) ?? 0;

/** How much each term tells, before any link is seen. */
export function ownWeights(query: Query, salience: number[], { url, title }: Page): number[] {
  const { hostname, pathname } = new URL(url);
  const isFront = /\/(?:index\.\w+)?$/.test(pathname);
  const name = isFront
    ? title
    : (title
        .split(/ [-–—|·] /)
        .slice(1)
        .at(-1) ?? "");
  const site = new Matcher(query).text(`${name} ${hostname.replaceAll(".", " ")}`);
  return query.terms.map(
    ({ share }, term) =>
      share * Math.sqrt(salience[term] ?? 1) * ((site?.[term] ?? 0) > 0.6 ? SITE_NAME_SHARE : 1),
  );
}

/** The weights again, by how well each term tells these pages apart, as shares of 1. */
export function weightsAmong(pages: Match[], own: number[]): number[] {
  const weights = own.map((weight, term) => {
    const count = pages.reduce((sum, match) => sum + (match?.[term] ?? 0), 0);
    const rarity = Math.log((pages.length + 3) / (Math.max(1, count) + 0.5));
    // A term that no page has still counts a little, through words like it.
    return weight * rarity * Math.min(1, 0.5 + count);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / (total || 1));
}
