import { memo } from "../memo.js";
import { comparesRows } from "../query/cues.js";
import { type Match, merge } from "../query/matcher.js";
import { type Source, type Unit, unitAfter, unitBefore } from "../units/unit.js";
import type { Evidence } from "./evidence.js";
import { isListed, NO_ROW_FEATURES, type RowFeatures, rowFeatures } from "./row-features.js";
import { coverage } from "./term-weights.js";
import { type WordingFeatures, wordingFeatures } from "./wording-features.js";

export type Features = ReturnType<typeof placeFeatures> & WordingFeatures & RowFeatures;

export interface Candidate {
  unit: Unit;
  features: Features;
}

const SHORTLIST = 260;
const SHORTLISTED_GROUPS = 12;
const NEARBY_UNITS = 3;
const ENDS_SENTENCE = /[.!?:;,。！？，।؟،\u0e01-\u0e4e]\S{0,12}$/;

function neighbourMatch(unit: Unit, neighbour: Unit | undefined): Match {
  // A row's neighbours are other records, not its context.
  if (!neighbour || (unit.kind === "row" && neighbour.kind === "row")) return undefined;
  return merge(undefined, neighbour.match, neighbour.block === unit.block ? 1 : 0.6);
}

function nearbyMatch({ source, index }: Unit): Match {
  const around = source.units.slice(Math.max(0, index - NEARBY_UNITS), index + NEARBY_UNITS + 1);
  return around.reduce<Match>((match, each) => merge(match, each.match), undefined);
}

/** How much of the query a unit holds, alone and with each ring of what surrounds it. */
function placeFeatures(unit: Unit, evidence: Evidence, bestOfPage: number) {
  const { weights } = evidence;
  const { match, block, kind, group, text } = unit;
  const page = evidence.page(unit.source);
  const covers = (each: Match): number => coverage(each, weights);
  const inContext = merge(match, evidence.context(unit));
  const own = covers(match);
  const withContext = covers(inContext);
  const before = unitBefore(unit);
  const isRow = Number(kind === "row");
  const isRowCompared = isRow * Number(comparesRows(evidence.query.cues));
  const wholeGroup = covers(merge(inContext, evidence.group(group)));
  const untitled = (each: Match): number => covers(merge(each, page.title)) - covers(page.title);
  return {
    own,
    ownRoot: Math.sqrt(own),
    ownInPage: coverage(match, page.localWeights),
    ownTerms: (match?.filter((strength) => strength > 0.5).length ?? 0) / weights.length,
    ownInRow: isRow * own,
    ownInComparedRow: isRowCompared * own,
    withContext,
    withPrevious: covers(merge(inContext, neighbourMatch(unit, before))) - withContext,
    withNext: covers(merge(inContext, neighbourMatch(unit, unitAfter(unit)))) - withContext,
    nearby: (1 - isRow) * covers(merge(inContext, nearbyMatch(unit))),
    paragraph: isListed(unit) ? withContext * (1 - isRow) : wholeGroup,
    table: isRow * wholeGroup,
    comparedTable: isRowCompared * wholeGroup,
    holdsNoTerm: Number(own < 0.03) * (1 - isRowCompared),
    heading: untitled(evidence.path(block.path)),
    definesTerm: before?.block.type === "term" && block.type !== "term" ? covers(before.match) : 0,
    columnLabels: untitled(group.header?.match),
    title: covers(page.title),
    pageTopical: page.topical,
    pageCovered: page.covered,
    pageBest: bestOfPage,
    pageRecent: page.recency,
    logLength: Math.log(Math.min(text.length, 500) / 100) / 2,
    opensBlock: Number(unit.start === 0 && !isRow),
    opensPage: 1 / (1 + unit.index / 4),
    isRow,
    isRowCompared,
    isItem: Number(block.type === "item"),
    isCode: Number(kind === "code"),
    isLabel: Number(kind === "label" || kind === "header"),
    isQuestion: Number(/[?？؟]$/.test(text)),
    isFragment: Number(
      kind === "sentence" &&
        block.type !== "item" &&
        text.length < 120 &&
        !ENDS_SENTENCE.test(text),
    ),
    // A picture's alt text is seldom more than decoration.
    isBoilerplate: Number(
      block.boilerplate === true || (block.type === "paragraph" && block.image === true),
    ),
  };
}

/** A first, cheap score, which only has to keep the answer among a few hundred units. */
function roughScore(unit: Unit, evidence: Evidence): number {
  const { weights } = evidence;
  const inContext = merge(unit.match, evidence.context(unit));
  const before = coverage(unitBefore(unit)?.match, weights);
  const after = coverage(unitAfter(unit)?.match, weights);
  const score =
    coverage(unit.match, weights) + coverage(inContext, weights) + 0.5 * Math.max(before, after);
  return unit.block.boilerplate ? score * 0.8 : score;
}

/** The units worth a closer look, each with its features. */
export function findCandidates(sources: Source[], evidence: Evidence): Candidate[] {
  const rough: { unit: Unit; score: number }[] = [];
  for (const { units } of sources) {
    for (const unit of units) {
      const score = roughScore(unit, evidence);
      if (score > 0) rough.push({ unit, score });
    }
  }
  rough.sort((a, b) => b.score - a.score);
  const shortlist = new Set(rough.slice(0, SHORTLIST).map(({ unit }) => unit));
  const bestOfPage = new Map<Source, number>();
  const lists = new Set<Unit["group"]>();
  for (const { unit, score } of rough) {
    if (!bestOfPage.has(unit.source)) bestOfPage.set(unit.source, score / (rough[0]?.score ?? 1));
    if (unit.group.header === unit || isListed(unit)) lists.add(unit.group);
  }

  // The first, last or largest row need not hold a word of the query, so it joins by its place.
  const rowsOf = memo((group: Unit["group"]) => rowFeatures(group, evidence));
  const fit = (group: Unit["group"]): number => {
    const context = group.units[0] && evidence.context(group.units[0]);
    return (
      coverage(merge(evidence.group(group), context), evidence.weights) +
      coverage(context, evidence.weights)
    );
  };
  const fitting = [...lists]
    .map((group) => ({ group, fit: fit(group) }))
    .sort((a, b) => b.fit - a.fit);
  for (const { group } of fitting.slice(0, SHORTLISTED_GROUPS)) {
    const rows = rowsOf(group);
    const placed = group.units.filter((_, row) => standsOut(rows[row]));
    for (const unit of placed.slice(0, 40)) shortlist.add(unit);
  }

  return [...shortlist].map((unit) => {
    const place = unit.index - (unit.group.units[0]?.index ?? 0);
    const ofRow = (isListed(unit) && rowsOf(unit.group)[place]) || NO_ROW_FEATURES;
    const ofPlace = placeFeatures(unit, evidence, bestOfPage.get(unit.source) ?? 0);
    return { unit, features: Object.assign(ofPlace, wordingFeatures(unit, evidence), ofRow) };
  });
}

function standsOut({ logRows: _, ...marks }: RowFeatures = NO_ROW_FEATURES): boolean {
  return Object.values(marks).some((value) => value > 0.15);
}
