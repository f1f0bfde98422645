import { lastText, lineage, neighbour, type Passage, type Section } from "../layout/types.js";
import { memo } from "../memo.js";
import { comparesRows } from "../query/cues.js";
import { type Match, merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import type { Features } from "./model.js";
import { periodFit } from "./period.js";
import { labelOf, type Reading, together } from "./reading.js";
import type { Shortlisted } from "./shortlist.js";
import { aboutSides } from "./sides.js";
import { countTerms, coverage, largest, saturated } from "./term-weights.js";

const USUAL_LENGTH = 300;
const ENDS_SENTENCE = /[.!?:;,。！？，।؟،\u0e01-\u0e4e]\S{0,12}$/;
const LINK = /\[([^\]]*)\]\(/g;

function sectionFeatures(section: Section, evidence: Evidence, reading: Reading) {
  const { weights, sectionWeights } = evidence;
  const { layout } = section.passages[0] as Passage;
  const page = evidence.page(layout);
  const { path, body, topical, length } = evidence.section(section);
  const { nearness } = reading.meaning;
  const label = reading.wording(labelOf(section));
  const [labelSense, pathSense] = [reading.sense(labelOf(section)), reading.pathSense(section)];
  const title = reading.sense(layout.page.title);
  const titled = merge(path, page.title);
  const post = section.post?.number ?? 0;
  return {
    label: coverage(section.match, weights),
    labelInPage: coverage(section.match, page.localWeights),
    labelEcho: label.echo,
    labelOpensOnTopic: label.opensOnTopic,
    labelMeaning: nearness(labelSense.vector),
    labelLikeness: coverage(merge(labelSense.likeness, section.match), reading.telling),
    path: coverage(titled, weights),
    pathLikeness: coverage(merge(pathSense.likeness, titled), reading.telling),
    pathMeaning: nearness(together(pathSense, title).vector),
    section: coverage(merge(body, titled), sectionWeights),
    sectionTopical: topical,
    sectionLength: Math.log(50 + length),
    depth: lineage(section).length,
    isDefinition: Number(section.isDefinition),
    title: coverage(page.title, weights),
    titleMeaning: nearness(title.vector),
    titleEcho: reading.wording(layout.page.title).echo,
    pageTopical: page.topical,
    pageCovered: coverage(page.anywhere, weights),
    isOpeningPost: Number(post === 1),
    earlyReplyPost: post > 1 ? 1 / Math.sqrt(post - 1) : 0,
  };
}

function wordFeatures(passage: Passage, evidence: Evidence, reading: Reading) {
  const { weights, query } = evidence;
  const { match, units, kind, layout } = passage;
  const { telling, meaning } = reading;
  const covers = (each: Match): number => coverage(each, telling);
  const context = evidence.context(passage);
  const inContext = merge(match, context);
  // A row's neighbours are other records, not its context.
  const near = (step: number): Match =>
    kind === "row" ? undefined : neighbour(passage, step)?.match;
  const [previous, next] = [near(-1), near(1)];
  const sense = reading.passageSense(passage);
  const placed = together(sense, reading.pathSense(passage.section));
  return {
    own: covers(match),
    ownInPage: coverage(match, evidence.page(layout).localWeights),
    ownTopical: covers(saturated(countTerms(units, query), passage.length / USUAL_LENGTH)),
    bestUnit: largest(units.map((unit) => covers(merge(unit.match, context)))),
    withContext: covers(inContext),
    withContextByRarity: coverage(inContext, weights),
    withContextBySection: coverage(inContext, evidence.sectionWeights),
    rarestMissed: largest(
      telling.map(
        (weight, term) =>
          weight * (1 - (inContext?.[term] ?? 0)) * Math.min(1, evidence.totals[term] ?? 0),
      ),
    ),
    previous: covers(previous),
    next: covers(next),
    earlier: covers(merge(near(-2), near(-3))),
    nearby: covers(merge(merge(inContext, previous), next)),
    period: largest(units.map(({ text }) => periodFit(text, query))),
    meaning: meaning.nearness(sense.vector),
    meaningInContext: meaning.nearness(placed.vector),
    leadMeaning: meaning.roughNearness(units[0]?.text ?? ""),
    likeness: covers(merge(sense.likeness, match)),
    likenessInContext: covers(merge(placed.likeness, inContext)),
  };
}

function shapeFeatures(passage: Passage, evidence: Evidence) {
  const { cues, sides } = evidence.query;
  const side = largest(aboutSides(passage, evidence));
  const { block, kind, length, place, section } = passage;
  const [previous, next] = [neighbour(passage, -1), neighbour(passage, 1)];
  const markdown =
    "markdown" in block && passage.units[0]?.start === 0 ? (block.markdown ?? "") : "";
  let linked = 0;
  if (markdown.includes("]("))
    for (const [, text = ""] of markdown.slice(0, 2000).matchAll(LINK)) linked += text.length;
  const isCode = Number(kind === "code");
  return {
    length: Math.log(10 + length),
    place: 1 / (1 + place),
    placeInPage: 1 / Math.sqrt(1 + passage.index),
    opensDefinition: Number(place === 0 && section.isDefinition),
    isCode,
    askedCode: isCode * cues.code,
    side,
    sideDefined: side / (1 + place),
    sidesBoth: sides.length > 0 ? Math.min(...sides.map((term) => passage.match?.[term] ?? 0)) : 0,
    sidesInProse: Number(sides.length > 0 && kind === "prose"),
    isItem: Number(block.type === "item"),
    askedSteps: Number(passage.list?.kind === "steps") * cues.steps,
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
      termCount: Math.log(evidence.query.terms.length),
    };
    return [
      amongOthers,
      section,
      words,
      shapeFeatures(passage, evidence),
      tableFeatures(passage, evidence),
      row,
    ];
  });
}
