import type { Passage, Unit } from "../layout/types.js";
import { memo } from "../memo.js";
import type { Evidence } from "./evidence.js";
import { featureOf, type Model } from "./model.js";
import type { Features, Network } from "./network.js";
import { passageFeatures } from "./passage-features.js";
import { createPassageMatches } from "./passage-matches.js";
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
  network: Network,
  pinned: Set<Passage>,
): ScoredPassage[] {
  const shortlisted = shortlist(evidence, reading, pinned);
  const matchesOf = createPassageMatches(evidence, reading);
  const rows = passageFeatures(shortlisted, evidence, reading).map((features, at) => {
    const passage = shortlisted[at]?.passage as Passage;
    return { passage, features, matches: matchesOf(passage) };
  });
  const scores = network(reading.terms, rows);
  return rows.map((row, at) => ({ ...row, score: scores[at] ?? 0 })).sort(byScore);
}

/** Both passes: the sentences, rows and code of the leading passages, likeliest first. */
export function scoreUnits(
  evidence: Evidence,
  reading: Reading,
  model: Model,
  inSnippets: Set<Passage>,
): Scored[] {
  const ranked = scorePassages(evidence, reading, model.passages, inSnippets);
  const priorsOf = memo(createPriors(evidence, inSnippets));
  const candidates = unitCandidates(ranked, evidence, reading, inSnippets);
  const scores = model.units(reading.terms, candidates);
  return candidates
    .map(({ unit, features, matches }, at) => {
      const priors = priorsOf(unit.passage);
      const score = (scores[at] ?? 0) + sum(Object.values(priors));
      return { unit, features, matches, priors, score };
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
export function reasonsFor(scored: Scored): string[] {
  const shown = Object.entries(SHOWN).map(
    ([feature, name]) => [name, featureOf(scored, feature)] as const,
  );
  return [...Object.entries(scored.priors), ...shown]
    .filter(([, value]) => value > 0.2)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 4)
    .map(([name, value]) => `${name} ${value.toFixed(1)}`);
}
