import { Forest, type ForestData } from "@webfetch/core/forest";

/** Numbers by name. Every row for one model has the same parts, with the same names in the same order. */
export type Features = Record<string, number>;

/** A weight for each feature, and boosted trees for what those miss. */
export interface TreesData extends ForestData {
  names: string[];
  weights: number[];
  bias: number;
}

export type Trees = (row: readonly Features[]) => number;

export type Model = Record<"passages" | "units" | "confidence", Trees>;

export function treesOf(data: TreesData): Trees {
  const { names, weights, bias } = data;
  const forest = new Forest(data);
  // The last place takes the features that the model does without.
  const values = new Float32Array(names.length + 1);
  const placeOf = (name: string): number =>
    names.includes(name) ? names.indexOf(name) : names.length;
  let places: number[][] | undefined;
  let last: readonly Features[] = [];
  return (row) => {
    places ??= row.map((part) => Object.keys(part).map(placeOf));
    for (let part = 0; part < row.length; part++) {
      // Rows that follow each other share most of their parts.
      if (row[part] === last[part]) continue;
      const [own, into] = [Object.values(row[part] as Features), places[part] as number[]];
      for (let at = 0; at < own.length; at++) values[into[at] as number] = own[at] as number;
    }
    last = row;
    let total = bias;
    for (let at = 0; at < weights.length; at++)
      total += (weights[at] as number) * (values[at] as number);
    return total + forest.logOdds(values);
  };
}

export function modelOf({ passages, units, confidence }: Record<keyof Model, TreesData>): Model {
  return { passages: treesOf(passages), units: treesOf(units), confidence: treesOf(confidence) };
}

export const featureOf = (row: readonly Features[], name: string): number =>
  row.find((part) => name in part)?.[name] ?? 0;
