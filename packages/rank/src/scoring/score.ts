import type { Passage, Unit } from "../layout/types.js";
import type { Evidence } from "./evidence.js";
import { type Features, featureOf, type Model, type Trees } from "./model.js";
import { passageFeatures } from "./passage-features.js";
import { createPriors } from "./priors.js";
import type { Reading } from "./reading.js";
import { shortlist } from "./shortlist.js";
import { sum } from "./term-weights.js";
import { type Candidate, type ScoredPassage, unitCandidates } from "./unit-features.js";

export interface Scored extends Candidate {
  unit: Unit;
  /** The log of the odds that the answer needs it, give or take a constant. */
  score: number;
  priors: Features;
}

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** The first pass: the shortlisted passages, likeliest first. */
export function scorePassages(
  evidence: Evidence,
  reading: Reading,
  trees: Trees,
  pinned: Set<Passage>,
): ScoredPassage[] {
  const shortlisted = shortlist(evidence, reading, pinned);
  return passageFeatures(shortlisted, evidence, reading)
    .map((features, at) => ({
      passage: shortlisted[at]?.passage as Passage,
      features,
      score: trees(features),
    }))
    .sort(byScore);
}

/** Both passes: the sentences, rows and code of the leading passages, likeliest first. */
export function scoreUnits(
  evidence: Evidence,
  reading: Reading,
  model: Model,
  inSnippets: Set<Passage>,
): Scored[] {
  const ranked = scorePassages(evidence, reading, model.passages, inSnippets);
  const priorsOf = createPriors(evidence, inSnippets);
  return unitCandidates(ranked, evidence, reading, inSnippets)
    .map(({ unit, features }) => {
      const priors = priorsOf(unit.passage);
      return { unit, features, priors, score: model.units(features) + sum(Object.values(priors)) };
    })
    .sort(byScore);
}

const SHOWN = {
  own: "words",
  label: "heading",
  section: "section",
  title: "title",
  meaning: "meaning",
  unitPhrases: "phrases",
};

/** What most speaks for a unit, as in "heading 0.8". */
export function reasonsFor({ features, priors }: Scored): string[] {
  const shown = Object.entries(SHOWN).map(
    ([feature, name]) => [name, featureOf(features, feature)] as const,
  );
  return [...Object.entries(priors), ...shown]
    .filter(([, value]) => value > 0.2)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 4)
    .map(([name, value]) => `${name} ${value.toFixed(1)}`);
}
