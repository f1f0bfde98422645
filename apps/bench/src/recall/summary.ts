import { mean } from "../averages.js";
import { shareFound, tokensIn } from "./measure.js";
import type { Question } from "./questions.js";

export interface Outcome {
  set: string;
  id: string;
  kind?: string;
  /** The share of the answer's pieces that the reply holds. */
  found: number;
  tokens: number;
  isWeak: boolean;
}

export type Measure = (outcome: Outcome) => number;

export function outcomeOf(question: Question, reply: string, budget: number): Outcome {
  const { set, id, kind } = question;
  const found = shareFound(reply, question, budget);
  return {
    set,
    id,
    kind,
    found,
    tokens: tokensIn(reply),
    isWeak: /^\[Note\] Weak evidence/m.test(reply),
  };
}

export const isComplete: Measure = ({ found }) => Number(found === 1);
export const isWeak: Measure = (outcome) => Number(outcome.isWeak);

/** A measure's mean in each of the sets or kinds. */
export function meansBy(outcomes: Outcome[], groups: string[], measure = isComplete): number[] {
  return groups.map((group) =>
    mean(outcomes.filter(({ set, kind }) => set === group || kind === group).map(measure)),
  );
}

/** The plain mean of the sets that have outcomes. */
export function overall(outcomes: Outcome[], sets: string[], measure = isComplete): number {
  return mean(meansBy(outcomes, sets, measure).filter((each) => !Number.isNaN(each)));
}

export const fixed = (values: number[], digits = 3): string[] =>
  values.map((value) => (Number.isNaN(value) ? "not run" : value.toFixed(digits)));

/** Each set's mean, and lastly the mean of those. */
export const setCells = (
  outcomes: Outcome[],
  sets: string[],
  measure = isComplete,
  digits = 3,
): string[] =>
  fixed([...meansBy(outcomes, sets, measure), overall(outcomes, sets, measure)], digits);
