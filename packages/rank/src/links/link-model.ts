import { Forest, type ForestData } from "@webfetch/core/forest";

/** A logistic regression, and boosted trees for what it misses. */
export interface LinkModelData extends ForestData {
  /** Of the features, in the order of a row. */
  names: string[];
  weights: number[];
  bias: number;
}

/** How likely it is that the page with these features answers, or leads to the answer. */
export type LinkModel = (row: Float32Array, about: { id: string; names: string[] }) => number;

export function linkModelOf(data: LinkModelData): LinkModel {
  const forest = new Forest(data);
  return (row) => {
    const linear = data.weights.reduce((sum, weight, at) => sum + weight * (row[at] ?? 0), 0);
    return 1 / (1 + Math.exp(-(data.bias + linear + forest.logOdds(row))));
  };
}
