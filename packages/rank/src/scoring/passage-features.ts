import { lastText, lineage, neighbour, type Passage, type Section } from "../layout/types.js";
import { memo } from "../memo.js";
import { comparesRows } from "../query/cues.js";
import { merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import type { Features } from "./network.js";
import { periodFit } from "./period.js";
import { labelOf, type Reading, together } from "./reading.js";
import type { Shortlisted } from "./shortlist.js";
import { aboutSides } from "./sides.js";
import { coverage, largest } from "./term-weights.js";

const ENDS_SENTENCE = /[.!?:;,。！？，।؟،\u0e01-\u0e4e]\S{0,12}$/;
const LINK = /\[([^\]]*)\]\(/g;

function sectionFeatures(section: Section, evidence: Evidence, reading: Reading) {
  const { weights, sectionWeights } = evidence;
  const { layout } = section.passages[0] as Passage;
  const page = evidence.page(layout);
  const { path, body, topical, length } = evidence.section(section);
  const { meaning } = reading;
  const label = reading.wording(labelOf(section));
  const title = reading.sense(layout.page.title);
  const post = section.post?.number ?? 0;
  return {
    label: coverage(section.match, weights),
    labelEcho: label.echo,
    labelPhrases: label.phrases,
    labelOpensOnTopic: label.opensOnTopic,
    labelMeaning: meaning.nearness(reading.sense(labelOf(section)).vector),
    pathMeaning: meaning.nearness(together(reading.pathSense(section), title).vector),
    section: coverage(merge(body, merge(path, page.title)), sectionWeights),
    sectionTopical: topical,
    sectionLength: Math.log(50 + length),
    depth: lineage(section).length,
    isDefinition: Number(section.isDefinition),
    title: coverage(page.title, weights),
    titleMeaning: meaning.nearness(title.vector),
    titleEcho: reading.wording(layout.page.title).echo,
    pageTopical: page.topical,
    isOpeningPost: Number(post === 1),
    earlyReplyPost: post > 1 ? 1 / Math.sqrt(post - 1) : 0,
  };
}

function wordFeatures(passage: Passage, evidence: Evidence, reading: Reading) {
  const { match, units } = passage;
  const { telling, meaning } = reading;
  const inContext = merge(match, evidence.context(passage));
  const sense = reading.passageSense(passage);
  const placed = together(sense, reading.pathSense(passage.section));
  return {
    own: coverage(match, telling),
    withContext: coverage(inContext, telling),
    rarestMissed: largest(
      telling.map(
        (weight, term) =>
          weight * (1 - (inContext?.[term] ?? 0)) * Math.min(1, evidence.totals[term] ?? 0),
      ),
    ),
    period: largest(units.map(({ text }) => periodFit(text, evidence.query))),
    meaning: meaning.nearness(sense.vector),
    meaningInContext: meaning.nearness(placed.vector),
    leadMeaning: meaning.roughNearness(units[0]?.text ?? ""),
    likenessInContext: coverage(merge(placed.likeness, inContext), telling),
  };
}

function shapeFeatures(passage: Passage, evidence: Evidence) {
  const { sides } = evidence.query;
  const side = largest(aboutSides(passage, evidence));
  const { block, kind, length, place, section } = passage;
  const [previous, next] = [neighbour(passage, -1), neighbour(passage, 1)];
  const markdown =
    "markdown" in block && passage.units[0]?.start === 0 ? (block.markdown ?? "") : "";
  let linked = 0;
  if (markdown.includes("]("))
    for (const [, text = ""] of markdown.slice(0, 2000).matchAll(LINK)) linked += text.length;
  return {
    length: Math.log(10 + length),
    place: 1 / (1 + place),
    placeInPage: 1 / Math.sqrt(1 + passage.index),
    opensDefinition: Number(place === 0 && section.isDefinition),
    isCode: Number(kind === "code"),
    side,
    sideDefined: side / (1 + place),
    sidesBoth: sides.length > 0 ? Math.min(...sides.map((term) => passage.match?.[term] ?? 0)) : 0,
    sidesInProse: Number(sides.length > 0 && kind === "prose"),
    isItem: Number(block.type === "item"),
    isStep: Number(passage.list?.kind === "steps"),
    // A picture's alt text is seldom more than decoration.
    isBoilerplate: Number(
      block.boilerplate === true || (block.type === "paragraph" && block.image === true),
    ),
    isFragment: Number(kind === "prose" && !ENDS_SENTENCE.test(lastText(passage).slice(-14))),
    isIntroduced: Number(lastText(previous).endsWith(":")),
    beforeCode: Number(next?.kind === "code"),
    afterCode: Number(previous?.kind === "code"),
    linkShare: Math.min(1, linked / length),
  };
}

function tableFeatures(passage: Passage, evidence: Evidence) {
  const { kind, list, match, layout } = passage;
  const { weights, query } = evidence;
  const isRow = Number(kind === "row");
  const isRowCompared = isRow * Number(comparesRows(query.cues));
  const whole = list ? coverage(merge(evidence.list(list), evidence.context(passage)), weights) : 0;
  const table = isRow * whole;
  const { title } = evidence.page(layout);
  return {
    isRow,
    isRowCompared,
    ownInRow: isRow * coverage(match, weights),
    ownInComparedRow: isRowCompared * coverage(match, weights),
    rowsTable: table,
    wholeProcedure: list?.kind === "steps" ? whole : 0,
    rowsHeaderless: Number(isRow && !list?.header),
    comparedRowsTable: isRowCompared * table,
    rowsHeader: coverage(merge(list?.match, title), weights) - coverage(title, weights),
  };
}

/** What the first pass sees of each shortlisted passage. */
export function passageFeatures(
  shortlisted: Shortlisted[],
  evidence: Evidence,
  reading: Reading,
): Features[][] {
  const ofSection = memo((section: Section) => sectionFeatures(section, evidence, reading));
  const bestOfPage = new Map(
    shortlisted.toReversed().map(({ passage, rough }) => [passage.layout, rough]),
  );
  const rows = shortlisted.map(({ passage }) => ({
    section: ofSection(passage.section),
    words: wordFeatures(passage, evidence, reading),
  }));
  const behind = (pick: (row: (typeof rows)[number]) => number): number[] => {
    const top = largest(rows.map(pick));
    return rows.map((row) => top - pick(row));
  };
  const withContext = behind(({ words }) => words.withContext);
  const meaning = behind(({ words }) => words.meaningInContext);
  const likeness = behind(({ words }) => words.likenessInContext);
  const topical = behind(({ section }) => section.sectionTopical);
  const pathMeaning = behind(({ section }) => section.pathMeaning);
  const copies = new Map<string, number>();
  for (const { passage } of shortlisted) {
    const text = passage.units[0]?.text ?? "";
    copies.set(text, (copies.get(text) ?? 0) + 1);
  }
  const asked = {
    termCount: Math.log(evidence.query.terms.length),
    isKnown: Number(reading.meaning.isKnown),
  };
  const top = shortlisted[0]?.rough || 1;

  return shortlisted.map(({ passage, rough, row }, at) => {
    const { section, words } = rows[at] as (typeof rows)[number];
    const amongOthers = {
      rough: rough / top,
      rank: Math.log(1 + at),
      pageBest: (bestOfPage.get(passage.layout) ?? 0) / top,
      withContextBehind: withContext[at] ?? 0,
      meaningBehind: meaning[at] ?? 0,
      likenessBehind: likeness[at] ?? 0,
      sectionBehind: topical[at] ?? 0,
      pathMeaningBehind: pathMeaning[at] ?? 0,
      copies: Math.log(copies.get(passage.units[0]?.text ?? "") ?? 1),
    };
    return [
      asked,
      section,
      amongOthers,
      words,
      shapeFeatures(passage, evidence),
      tableFeatures(passage, evidence),
      row,
    ];
  });
}
