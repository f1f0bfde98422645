import { type Layout, type List, neighbour, type Passage } from "../layout/types.js";
import { memo } from "../memo.js";
import { comparesRows } from "../query/cues.js";
import { merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import { labelOf, type Reading } from "./reading.js";
import { NO_ROW_FEATURES, type RowFeatures, rowFeatures } from "./row-features.js";
import { coverage } from "./term-weights.js";

export interface Shortlisted {
  passage: Passage;
  /** Its first, cheap score. */
  rough: number;
  row: RowFeatures;
}

/** Passages below this share of the best one's score are not worth reading. */
const FLOOR = 0.3;
/** One passage that holds this much of so many terms needs no search by meaning. */
const SURE = { share: 0.9, terms: 4 };
const BY_WORDS = 80;
const BY_SIDE = 8;
const BY_MEANING = 36;
/** The answer is often just after the words that match, so the leaders bring their neighbours. */
const LEADERS = 12;
const AROUND = [-1, 1, 2, 3];
const CODE = { sections: 24, blocks: 4, before: 6, after: 12 };
const MOST_SECTIONS_READ = 500;
const LEAD_LENGTH = 160;
const LISTS = 10;
const ROWS_A_LIST = 24;
const LEAST_ASKED = 0.05;

function roughScore(passage: Passage, evidence: Evidence, weights: number[]): number {
  const { match, kind, section, layout, block, place } = passage;
  const page = evidence.page(layout);
  const before = coverage(neighbour(passage, -1)?.match, weights);
  const after = coverage(neighbour(passage, 1)?.match, weights);
  const score =
    0.55 * coverage(match, weights) +
    0.5 * coverage(match, page.localWeights) +
    coverage(merge(match, evidence.context(passage)), weights) +
    (kind === "row" ? 0 : 0.3 * Math.max(before, after * 0.7)) +
    evidence.section(section).topical +
    (place === 0 ? 0.1 : 0) +
    0.15 * page.topical;
  return block.boilerplate ? score * 0.75 : score;
}

function roughScores({ passages }: Layout, evidence: Evidence, weights: number[]): number[] {
  const scores: number[] = [];
  for (const passage of passages) scores.push(roughScore(passage, evidence, weights));
  return scores;
}

/** How much of the query a table or list holds, above all in its header and headings. */
function listFit(list: List, evidence: Evidence): number {
  const context = list.entries[0] && evidence.context(list.entries[0]);
  const isTable = list.kind === "rows" ? 0.2 : 0;
  return (
    coverage(merge(evidence.list(list), context), evidence.weights) +
    coverage(context, evidence.weights) +
    isTable
  );
}

/** The `count` items with the highest scores, best first. */
function best<T>(items: T[], count: number, scoreOf: (item: T) => number): T[] {
  const [kept, scores]: [T[], number[]] = [[], []];
  for (const item of items) {
    const score = scoreOf(item);
    if (score <= (scores[count - 1] ?? Number.NEGATIVE_INFINITY)) continue;
    let at = Math.min(scores.length, count - 1);
    for (; at > 0 && (scores[at - 1] as number) < score; at--) {
      scores[at] = scores[at - 1] as number;
      kept[at] = kept[at - 1] as T;
    }
    scores[at] = score;
    kept[at] = item;
  }
  return kept;
}

/** The passages worth a closer look, best first by their words alone. */
export function shortlist(
  evidence: Evidence,
  { telling, meaning }: Reading,
  pinned: Set<Passage>,
): Shortlisted[] {
  const { layouts, query } = evidence;
  const roughs = layouts.map((layout) => roughScores(layout, evidence, telling));
  const rough = ({ layout, index }: Passage): number => roughs[layout.position]?.[index] ?? 0;
  const all = ([] as Passage[]).concat(...layouts.map(({ passages }) => passages));
  const leading = best(all, BY_WORDS, rough);
  const [top] = leading;
  if (!top) return [];
  const byWords = leading.filter(
    (passage, at) => at < LEADERS || rough(passage) >= FLOOR * rough(top),
  );
  const isFound =
    query.terms.length >= SURE.terms &&
    coverage(merge(top.match, evidence.context(top)), telling) * evidence.found >= SURE.share;
  const chosen = new Set([...byWords, ...pinned]);
  for (const passage of byWords.slice(0, LEADERS))
    for (const step of AROUND) chosen.add(neighbour(passage, step) ?? passage);

  // Code seldom holds the query's words, and a section's first passage says what it is about.
  const bestOfSections = new Map(byWords.toReversed().map((each) => [each.section, each]));
  const sectionLeaders = byWords.filter((each) => bestOfSections.get(each.section) === each);
  for (const { section, place } of sectionLeaders.slice(0, CODE.sections)) {
    const around = section.passages.slice(Math.max(0, place - CODE.before), place + CODE.after);
    for (const passage of around.filter(({ kind }) => kind === "code").slice(0, CODE.blocks))
      chosen.add(passage);
    chosen.add(section.passages[0] as Passage);
  }

  // Each side of a comparison is defined where a section about it begins.
  for (const term of query.sides) {
    const isAbout = ({ section, layout, index, place }: Passage): boolean =>
      place < 2 &&
      ((section.match?.[term] ?? 0) > 0.9 ||
        (index < 8 && (evidence.page(layout).title?.[term] ?? 0) > 0.9));
    for (const passage of best(all.filter(isAbout), BY_SIDE, rough)) chosen.add(passage);
  }

  // A section may be about the query in other words, and its heading and first line say what it is about.
  const leads =
    meaning.isKnown && !isFound
      ? all.filter((each) => each.place === 0 && !each.block.boilerplate && !chosen.has(each))
      : [];
  const nearness = (lead: Passage): number =>
    meaning.roughNearness(
      `${labelOf(lead.section).slice(0, 60)} ${lead.units[0]?.text.slice(0, LEAD_LENGTH)}`,
    ) +
    0.5 * rough(lead);
  for (const lead of best(best(leads, MOST_SECTIONS_READ, rough), BY_MEANING, nearness))
    chosen.add(lead);

  // The first, last or largest row need not hold a word of the query, so it joins by its place.
  const rowsOf = memo((list: List) => rowFeatures(list, evidence));
  const lists = new Set(
    comparesRows(query.cues)
      ? all.flatMap(({ list, block }) => (list && !block.boilerplate ? list : []))
      : [],
  );
  for (const list of best([...lists], LISTS, (each) => listFit(each, evidence))) {
    const asked = (entry: Passage): number => rowsOf(list).get(entry)?.rowAsked ?? 0;
    for (const entry of best(list.entries, ROWS_A_LIST, asked))
      if (asked(entry) > LEAST_ASKED) chosen.add(entry);
  }

  return [...chosen]
    .map((passage) => ({
      passage,
      rough: rough(passage),
      row: (passage.list && rowsOf(passage.list).get(passage)) ?? NO_ROW_FEATURES,
    }))
    .sort((a, b) => b.rough - a.rough);
}
