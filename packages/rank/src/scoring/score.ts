import type { Unit } from "../units/unit.js";
import type { Candidate, Features } from "./candidates.js";
import fitted from "./weights.generated.json" with { type: "json" };

export type Weights = Record<keyof Features, number>;

export const FITTED_WEIGHTS: Weights = fitted.weights;

export interface Scored extends Candidate {
  unit: Unit;
  /** The log of the odds that it holds the answer, give or take a constant. */
  score: number;
}

/** The candidates, likeliest first. */
export function scoreCandidates(candidates: Candidate[], weights: Weights): Scored[] {
  // All candidates list their features in one order, and reading by name is several times slower.
  const names = Object.keys(candidates[0]?.features ?? {}) as (keyof Features)[];
  const inOrder = names.map((name) => weights[name]);
  return candidates
    .map(({ unit, features }) => {
      let [score, at] = [0, 0];
      for (const name in features) score += (inOrder[at++] ?? 0) * features[name as keyof Features];
      return { unit, features, score };
    })
    .sort((a, b) => b.score - a.score);
}

/** The features that add most to a candidate's score, as in "own +3.1". */
export function reasonsFor({ features }: Candidate, weights: Weights): string[] {
  return (Object.keys(weights) as (keyof Features)[])
    .map((name) => ({ name, gain: weights[name] * features[name] }))
    .filter(({ gain }) => gain > 0.2)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, 4)
    .map(
      ({ name, gain }) =>
        `${name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)} +${gain.toFixed(1)}`,
    );
}
