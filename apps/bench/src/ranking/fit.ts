import type { Features, Weights } from "./internals.js";
import { PRIOR } from "./prior.js";

export interface Example {
  candidates: { features: Features; holdsAnswer: boolean }[];
  weight: number;
}

const NAMES = Object.keys(PRIOR) as (keyof Weights)[];
const START = NAMES.map((name) => PRIOR[name]);
const STEPS = 120;
const RATE = 0.08;
const PULL_TO_PRIOR = 0.6;

interface Dense {
  rows: Float64Array[];
  positive: boolean[];
  weight: number;
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
}

/** Adds the gradient of minus the log of the likelihood that falls on units with the answer. */
function addGradient(
  { rows, positive, weight }: Dense,
  weights: Float64Array,
  gradient: Float64Array,
): void {
  const odds = rows.map((row) => Math.exp(dot(row, weights)));
  const all = odds.reduce((a, b) => a + b, 0);
  const right = odds.reduce((total, each, at) => total + (positive[at] ? each : 0), 0);
  rows.forEach((row, at) => {
    const pull = weight * (odds[at] ?? 0) * (1 / all - (positive[at] ? 1 / right : 0));
    if (Math.abs(pull) < 1e-5) return;
    for (let name = 0; name < row.length; name++)
      gradient[name] = (gradient[name] ?? 0) + pull * (row[name] ?? 0);
  });
}

/** A softmax over each question's candidates, fitted with Adam. */
export function fitWeights(examples: Example[]): Weights {
  const dense = examples
    .filter(({ candidates }) => candidates.some(({ holdsAnswer }) => holdsAnswer))
    .map(({ candidates, weight }) => ({
      rows: candidates.map(({ features }) => Float64Array.from(NAMES, (name) => features[name])),
      positive: candidates.map(({ holdsAnswer }) => holdsAnswer),
      weight,
    }));
  let weights = Float64Array.from(START);
  let [drift, spread] = [new Float64Array(NAMES.length), new Float64Array(NAMES.length)];
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => PULL_TO_PRIOR * (weight - (START[at] ?? 0)));
    for (const example of dense) addGradient(example, weights, gradient);
    drift = drift.map((value, at) => 0.8 * value + 0.2 * (gradient[at] ?? 0));
    spread = spread.map((value, at) => 0.95 * value + 0.05 * (gradient[at] ?? 0) ** 2);
    const rate = (RATE * Math.sqrt(1 - 0.95 ** step)) / (1 - 0.8 ** step);
    weights = weights.map(
      (weight, at) => weight - (rate * (drift[at] ?? 0)) / (Math.sqrt(spread[at] ?? 0) + 1e-8),
    );
  }
  return Object.fromEntries(
    NAMES.map((name, at) => [name, Number(weights[at]?.toFixed(2))]),
  ) as Weights;
}
