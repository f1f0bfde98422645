import { memo } from "../memo.js";
import { type Match, type Matcher, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import type { Group, Source, Unit } from "../units/unit.js";
import { recencies } from "./recency.js";
import { countTerms, coverage, rarity, scaled, sum } from "./term-weights.js";

export interface PageEvidence {
  title: Match;
  /** The terms weighted by how rare they are in this page: its topic tells no unit from another. */
  localWeights: number[];
  /** BM25 of the whole page among the pages, as a share of the best page's. */
  topical: number;
  /** How much of the query occurs anywhere in it. */
  covered: number;
  /** Above 0 if it is newer than the other pages, below if older. */
  recency: number;
}

/** Where the query's terms occur in the pages, and how much each term tells. */
export interface Evidence {
  query: Query;
  matcher: Matcher;
  /** Sum to 1 over the terms that occur somewhere. */
  weights: number[];
  /** The share of the query's weight that occurs somewhere. */
  found: number;
  page(source: Source): PageEvidence;
  group(group: Group): Match;
  path(path: readonly string[]): Match;
  /** The headings, table header and page title that a unit stands under. */
  context(unit: Unit): Match;
}

function pageScores(sources: Source[], counts: number[][], query: Query): number[] {
  const holding = query.terms.map((_, term) =>
    sum(counts.map((each) => Math.min(1, each[term] ?? 0))),
  );
  const weights = rarity(holding, sources.length, query);
  const meanSize = sum(sources.map(({ units }) => units.length)) / sources.length;
  const scores = sources.map(({ units }, page) => {
    const damping = 1.2 * (0.25 + (0.75 * units.length) / meanSize);
    const saturated = counts[page]?.map((count) => count / (count + damping));
    return coverage(saturated, weights);
  });
  return scaled(scores, Math.max(...scores));
}

export function gatherEvidence(sources: Source[], query: Query, matcher: Matcher): Evidence {
  const counts = sources.map(({ units }) => countTerms(units, query));
  const titles = sources.map(({ page }) => matcher.text(page.title));
  const totals = query.terms.map((_, term) =>
    sum(counts.map((each, page) => (each[term] ?? 0) + (titles[page]?.[term] ?? 0))),
  );
  // A few units say little about rarity, so they are counted as part of a larger whole.
  const all = rarity(totals, 20 + sum(sources.map(({ units }) => units.length)), query);
  const present = all.map((weight, term) => weight * Math.min(1, totals[term] ?? 0));
  const weights = scaled(all, sum(present));
  const topical = pageScores(sources, counts, query);
  const recency = recencies(
    sources.map(({ page }) => page),
    query,
  );

  const page = memo(({ position, units }: Source): PageEvidence => {
    const own = counts[position] ?? [];
    const title = titles[position];
    const anywhere = own.map((count) => Math.min(1, count));
    return {
      title,
      localWeights: scaled(rarity(own, 20 + units.length, query)),
      topical: topical[position] ?? 0,
      covered: coverage(merge(anywhere, title), weights),
      recency: recency[position] ?? 0,
    };
  });
  const label = memo(matcher.text);
  const path = memo((texts: readonly string[]) =>
    texts.reduce<Match>((a, b) => merge(a, label(b)), undefined),
  );
  const group = memo(({ units }: Group) =>
    units.reduce<Match>((a, b) => merge(a, b.match), undefined),
  );
  const context = (unit: Unit): Match =>
    merge(merge(path(unit.block.path), unit.group.header?.match), page(unit.source).title);

  return { query, matcher, weights, found: sum(present) / sum(all), page, group, path, context };
}
