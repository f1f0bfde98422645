import type { Layout, List, Passage, Section } from "../layout/types.js";
import { memo } from "../memo.js";
import { type Match, type Matcher, merge } from "../query/matcher.js";
import type { Query } from "../query/parse-query.js";
import { countTerms, coverage, largest, rarity, saturated, scaled, sum } from "./term-weights.js";

export interface PageEvidence {
  title: Match;
  /** Of its address's path. */
  address: Match;
  /** BM25's worth of each term's count in it. */
  frequency: Match;
  /** The terms weighted by how rare they are in this page: its topic tells no part from another. */
  localWeights: number[];
  /** BM25 of the whole page among the pages, as a share of the best page's. */
  topical: number;
  /** The terms that occur anywhere in it. */
  anywhere: Match;
}

export interface SectionEvidence {
  /** Of its labels and those above it. */
  path: Match;
  /** The terms that occur in its text. */
  body: Match;
  /** BM25's worth of each term's count in its text and labels. */
  frequency: Match;
  /** BM25 of its text and labels. */
  topical: number;
  length: number;
}

/** Where the query's terms occur in the pages, and how much each term tells. */
export interface Evidence {
  query: Query;
  matcher: Matcher;
  layouts: Layout[];
  /** Sum to 1 over the terms that occur somewhere. */
  weights: number[];
  /** The same, but by how few sections hold a term, and summing to 1 over all terms. */
  sectionWeights: number[];
  /** In how many units each term occurs. */
  totals: number[];
  /** The share of the query's weight that occurs somewhere. */
  found: number;
  page(layout: Layout): PageEvidence;
  section(section: Section): SectionEvidence;
  /** The terms that occur in a table's rows or a list's items. */
  list(list: List): Match;
  /** The headings, table header and page title that a passage stands under. */
  context(passage: Passage): Match;
}

const USUAL_SECTION_LENGTH = 1200;
const LABEL_COUNT = 2;

const PATH = /^[^/]*\/\/[^/]*|[^\p{L}\d]+/gu;

function pageScores(frequencies: Match[], counts: number[][], query: Query): number[] {
  const holding = query.terms.map((_, term) =>
    sum(counts.map((each) => Math.min(1, each[term] ?? 0))),
  );
  const weights = rarity(holding, counts.length, query);
  const scores = frequencies.map((frequency) => coverage(frequency, weights));
  return scaled(scores, largest(scores));
}

function sectionEvidence(
  { passages, match }: Section,
  above: Match,
  query: Query,
  weights: number[],
): SectionEvidence {
  let body: Match;
  let length = 0;
  for (const passage of passages) {
    body = merge(body, passage.match);
    length += passage.length;
  }
  const path = merge(above, match);
  if (!body && !match) return { path, body, frequency: undefined, topical: 0, length };
  const counts = countTerms(passages, query);
  for (let term = 0; match && term < match.length; term++)
    (counts[term] as number) += LABEL_COUNT * (match[term] as number);
  const frequency = saturated(counts, length / USUAL_SECTION_LENGTH);
  return { path, body, frequency, topical: coverage(frequency, weights), length };
}

export function gatherEvidence(layouts: Layout[], query: Query, matcher: Matcher): Evidence {
  const counts = layouts.map(({ units, sections }) => countTerms([...units, ...sections], query));
  const titles = layouts.map(({ page }) => matcher.text(page.title));
  const totals = query.terms.map((_, term) =>
    sum(counts.map((each, page) => (each[term] ?? 0) + (titles[page]?.[term] ?? 0))),
  );
  // A few units say little about rarity, so they are counted as part of a larger whole.
  const all = rarity(totals, 20 + sum(layouts.map(({ units }) => units.length)), query);
  const present = all.map((weight, term) => weight * Math.min(1, totals[term] ?? 0));
  const weights = scaled(all, sum(present));
  const meanSize = sum(layouts.map(({ units }) => units.length)) / layouts.length || 1;
  const frequencies = layouts.map(({ units }, page) =>
    saturated(counts[page] ?? [], units.length / meanSize),
  );
  const topical = pageScores(frequencies, counts, query);

  const pages = layouts.map(({ position, units, page: { url } }): PageEvidence => {
    const own = counts[position] ?? [];
    const title = titles[position];
    return {
      title,
      address: matcher.text(url.replace(PATH, " ")),
      frequency: frequencies[position],
      localWeights: scaled(rarity(own, 20 + units.length, query)),
      topical: topical[position] ?? 0,
      anywhere: merge(
        own.map((count) => Math.min(1, count)),
        title,
      ),
    };
  });
  const page = ({ position }: Layout): PageEvidence => pages[position] as PageEvidence;

  // A section comes after those above it.
  const sections = new Map<Section, SectionEvidence>();
  const held: { match: Match }[] = [];
  for (const layout of layouts) {
    for (const each of layout.sections) {
      const above = each.parent && sections.get(each.parent);
      const found = sectionEvidence(each, above?.path, query, weights);
      sections.set(each, found);
      held.push({ match: merge(found.body, each.match) });
    }
  }
  const section = (each: Section): SectionEvidence => sections.get(each) as SectionEvidence;
  const sectionWeights = scaled(rarity(countTerms(held, query), 5 + sections.size, query));

  const titled = new Map<Section, Match>();
  function context(passage: Passage): Match {
    if (!titled.has(passage.section))
      titled.set(passage.section, merge(section(passage.section).path, page(passage.layout).title));
    return merge(titled.get(passage.section), passage.list?.match);
  }

  const list = memo(({ entries }: List) =>
    entries.reduce<Match>((held, { match }) => merge(held, match), undefined),
  );
  const found = sum(present) / sum(all);
  return {
    query,
    matcher,
    layouts,
    weights,
    sectionWeights,
    totals,
    found,
    page,
    section,
    list,
    context,
  };
}
