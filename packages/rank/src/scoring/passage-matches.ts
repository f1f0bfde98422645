import { neighbour, type Passage, type Section } from "../layout/types.js";
import { memo } from "../memo.js";
import { type Match, merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import type { Matches } from "./network.js";
import { labelOf, type Reading } from "./reading.js";
import { countTerms, coverage, largest, saturated } from "./term-weights.js";

const USUAL_LENGTH = 300;
/** A term fades with each passage that has gone by since it was last seen. */
const MEMORY = { passages: 10, fading: 0.8 };

function sectionMatches(section: Section, evidence: Evidence, reading: Reading): Matches {
  const lead = section.passages[0] as Passage;
  const page = evidence.page(lead.layout);
  const { body, frequency } = evidence.section(section);
  const rarest = largest(page.localWeights);
  return {
    label: section.match,
    parents: section.parent && evidence.section(section.parent).path,
    likeLabel: reading.sense(labelOf(section)).likeness,
    likePath: reading.pathSense(section).likeness,
    lead: lead.match,
    body,
    inSection: frequency,
    title: page.title,
    address: page.address,
    inPage: page.frequency,
    rareInPage: page.localWeights.map((weight) => weight / rarest),
  };
}

function ownMatches(passage: Passage, evidence: Evidence, reading: Reading): Matches {
  const { units, kind, list, length } = passage;
  // A row's neighbours are other records, not its context.
  const near = (step: number): Match =>
    kind === "row" ? undefined : neighbour(passage, step)?.match;
  let remembered: Match;
  for (let step = 1; step <= MEMORY.passages; step++)
    remembered = merge(remembered, near(-step), MEMORY.fading ** (step - 1));
  const covers = units.map(({ match }) => coverage(match, reading.telling));
  return {
    own: passage.match,
    inPassage: saturated(countTerms(units, evidence.query), length / USUAL_LENGTH),
    like: reading.passageSense(passage).likeness,
    bestUnit: units[covers.indexOf(largest(covers))]?.match,
    opening: units[0]?.match,
    previous: near(-1),
    next: near(1),
    later: merge(near(2), near(3)),
    remembered,
    header: list?.match,
    list: list && evidence.list(list),
  };
}

/** Where in and around a passage each term of the query is found. */
export function createPassageMatches(
  evidence: Evidence,
  reading: Reading,
): (passage: Passage) => Matches[] {
  const ofSection = memo((section: Section) => sectionMatches(section, evidence, reading));
  return (passage) => [ofSection(passage.section), ownMatches(passage, evidence, reading)];
}
