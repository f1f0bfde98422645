import { neighbour, type Passage, type Unit } from "../layout/types.js";
import { addTo, cosine, emptyVector, lengthOf } from "../meaning/word-vectors.js";
import { type Match, merge } from "../query/matcher.js";
import { totalsBy } from "../totals-by.js";
import type { Evidence } from "./evidence.js";
import type { Features, Matches, Row } from "./network.js";
import { periodFit, yearsIn } from "./period.js";
import type { Reading } from "./reading.js";
import { aboutSides } from "./sides.js";
import { coverage, largest, softmax, sum } from "./term-weights.js";

/** A passage after the first pass. */
export interface ScoredPassage extends Row {
  passage: Passage;
  score: number;
}

/** A unit, with its passage's parts and then its own. */
export interface Candidate extends Row {
  unit: Unit;
}

const BEST = 40;
/** How much less likely than the best a passage may be, in log odds. */
const REACH = 6;
const LEADERS = 6;
const UNSCORED = -12;
export const POINTS_AWAY =
  /^(?:See|Read more|Learn more)\b|^For [^.]{0,120}, (?:see|refer to|visit)\b|^The following (?:table|section|example|topic)s? /i;
const NAME_INSIDE = /(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu;
const CODE_INSIDE = /\w[_.]\w+[_.(]|\w_\w|\w\(|(?:^|\s)--?[a-z]|[a-z][A-Z]|=/;

/** What the first pass made of the passages around each one, and of those ahead of it. */
function createSurroundings(
  ranked: ScoredPassage[],
  evidence: Evidence,
  reading: Reading,
): (passage: Passage, rank: number) => Features {
  const shares = softmax(ranked.map(({ score }) => score));
  const logShares = new Map(
    ranked.map(({ passage }, at) => [passage, Math.max(UNSCORED, Math.log(shares[at] ?? 0))]),
  );
  const scoreOf = (passage: Passage | undefined): number =>
    passage ? (logShares.get(passage) ?? UNSCORED) : UNSCORED;
  const amounts = ranked.map(({ passage }, at) => [passage, shares[at] ?? 0] as const);
  const shareBy = <K>(keyOf: (passage: Passage) => K): ((passage: Passage) => number) => {
    const totals = totalsBy(amounts, keyOf);
    return (passage) => totals.get(keyOf(passage)) ?? 0;
  };
  const ofSection = shareBy(({ section }) => section);
  const ofParent = shareBy(({ section }) => section.parent ?? section);
  const ofPage = shareBy(({ layout }) => layout);
  const leaders = ranked.slice(0, LEADERS).map(({ passage }) => passage);
  const best = leaders[0] as Passage;
  const consensus = leaders.reduce((total, passage, at) => {
    const { vector } = reading.passageSense(passage);
    return addTo(total, vector, (shares[at] ?? 0) / (lengthOf(vector) || 1));
  }, emptyVector());
  const subject = (passage: Passage): Match =>
    merge(passage.section.match, passage.units[0]?.match);
  const sides = ranked.map(({ passage }) =>
    aboutSides(passage, evidence).map((about) => about ** 2),
  );
  const sideTotals = [0, 1].map((side) =>
    sum(sides.map((about, at) => (about[side] ?? 0) * (shares[at] ?? 0))),
  );
  const bestHolds = merge(best.match, evidence.context(best));

  return (passage, rank) => ({
    score: scoreOf(passage),
    scoreRank: Math.log(1 + rank),
    bestScore: scoreOf(best),
    previousScore: scoreOf(neighbour(passage, -1)),
    nextScore: scoreOf(neighbour(passage, 1)),
    earlierScore: Math.max(scoreOf(neighbour(passage, -2)), scoreOf(neighbour(passage, -3))),
    laterScore: Math.max(scoreOf(neighbour(passage, 2)), scoreOf(neighbour(passage, 3))),
    sectionShare: ofSection(passage),
    shareOfSection: (shares[rank] ?? 0) / (ofSection(passage) || 1),
    parentShare: ofParent(passage),
    pageShare: ofPage(passage),
    // Each side of a comparison needs its best passage, however far the other side is ahead.
    sideShare: largest(
      (sides[rank] ?? []).map((about, side) =>
        Math.sqrt((about * (shares[rank] ?? 0)) / (sideTotals[side] || 1)),
      ),
    ),
    afterBest:
      passage.layout === best.layout && passage.index > best.index
        ? 1 / Math.sqrt(passage.index - best.index)
        : 0,
    beforeBest:
      passage.layout === best.layout && passage.index < best.index
        ? 1 / Math.sqrt(best.index - passage.index)
        : 0,
    passagePhrases: largest(passage.units.map(({ text }) => reading.wording(text).phrases)),
    passageEcho: largest(passage.units.map(({ text }) => reading.wording(text).echo)),
    likeLeaders: cosine(reading.passageSense(passage).vector, consensus),
    otherSubject:
      coverage(merge(subject(passage), subject(best)), reading.telling) -
      coverage(subject(best), reading.telling),
    addsToBest:
      coverage(merge(merge(passage.match, evidence.context(passage)), bestHolds), reading.telling) -
      coverage(bestHolds, reading.telling),
  });
}

function ownFeatures(unit: Unit, place: number, evidence: Evidence, reading: Reading): Features {
  const { text, match, passage } = unit;
  const { weights, query, matcher } = evidence;
  const inContext = merge(match, evidence.context(passage));
  const wording = reading.wording(text);
  const { number, date, name } = query.cues;
  const names = name ? (text.match(NAME_INSIDE) ?? []) : [];
  const own = coverage(match, weights);
  return {
    unitBehind: largest(passage.units.map((each) => coverage(each.match, weights))) - own,
    unitWithContext: coverage(inContext, weights),
    unitMeaning: reading.meaning.roughNearness(text),
    unitPhrases: wording.phrases,
    unitRun: Math.log(1 + wording.longestRun),
    unitClose: wording.close,
    unitEcho: wording.echo,
    unitOpensOnTopic: wording.opensOnTopic,
    unitPeriod: periodFit(text, query),
    unitLength: Math.log(10 + text.length),
    unitPlace: 1 / (1 + place),
    unitCount: Math.log(passage.units.length),
    askedKind: Math.max(
      number * wording.addsNumber,
      date * Number(yearsIn(text).length > 0),
      Number(names.some((each) => !matcher.word(each.toLowerCase()))),
    ),
    addsNumber: wording.addsNumber,
    holdsCode: Number(CODE_INSIDE.test(text)),
    asks: Number(/[?？؟]$/.test(text)),
    pointsAway: Number(POINTS_AWAY.test(text)),
  };
}

function ownMatches({ text, match, passage }: Unit, place: number, reading: Reading): Matches {
  return {
    unit: match,
    likeUnit: reading.meaning.likeness(text),
    phrased: reading.wording(text).phrased,
    previousUnit: passage.units[place - 1]?.match,
    nextUnit: passage.units[place + 1]?.match,
  };
}

/** The units of the leading passages and their neighbours, with what the second pass sees of each. */
export function unitCandidates(
  ranked: ScoredPassage[],
  evidence: Evidence,
  reading: Reading,
  pinned: Set<Passage>,
): Candidate[] {
  if (ranked.length === 0) return [];
  const surroundings = createSurroundings(ranked, evidence, reading);
  const near = new Set(
    ranked
      .slice(0, LEADERS)
      .flatMap(({ passage }) => [-1, 1, 2].map((step) => neighbour(passage, step))),
  );
  const best = (ranked[0] as ScoredPassage).passage;
  const inBest = { inBest: merge(best.match, evidence.context(best)) };
  return ranked.flatMap(({ passage, features, matches, score }, rank) => {
    const isHopeless = rank >= BEST || (rank >= LEADERS && score < (ranked[0]?.score ?? 0) - REACH);
    if (isHopeless && !near.has(passage) && !pinned.has(passage)) return [];
    const around = surroundings(passage, rank);
    return passage.units.map(
      (unit, place): Candidate => ({
        unit,
        features: [...features, around, ownFeatures(unit, place, evidence, reading)],
        matches: [...matches, inBest, ownMatches(unit, place, reading)],
      }),
    );
  });
}
