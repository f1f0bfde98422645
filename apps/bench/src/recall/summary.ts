import { mean } from "../averages.js";
import { SETS } from "./questions.js";

/** A measure's mean in each set, and lastly the plain mean of the sets that have outcomes. */
export function bySet<T extends { set: string }>(
  outcomes: T[],
  measure: (outcome: T) => number,
): number[] {
  const means = SETS.map((set) => mean(outcomes.filter((each) => each.set === set).map(measure)));
  return [...means, mean(means.filter((each) => !Number.isNaN(each)))];
}

export const overall = <T extends { set: string }>(
  outcomes: T[],
  measure: (outcome: T) => number,
): number => bySet(outcomes, measure).at(-1) ?? Number.NaN;

export const isHit = ({ hit }: { hit: boolean }): number => Number(hit);
export const SET_COLUMNS = [...SETS, "mean"];
export const fixed = (values: number[], digits: number): string[] =>
  values.map((value) => (Number.isNaN(value) ? "not run" : value.toFixed(digits)));
