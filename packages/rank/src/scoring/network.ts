import type { Match } from "../query/matcher.js";
import { softmax } from "./term-weights.js";

/** Numbers by name. */
export type Features = Record<string, number>;

/** Which terms of the query are found where, by the name of the place. */
export type Matches = Record<string, Match>;

/** One thing to be scored. Every row for one network has the same parts, with the same names in the same order. */
export interface Row {
  features: readonly Features[];
  matches: readonly Matches[];
}

/** For each input, what it adds to each output. */
type Weights = Record<string, number[]>;

/** As apps/bench/training/network.py fits it. An input with no weights is done without. */
export interface NetworkData {
  /** From a term's features, to the term's units and then the gate's. */
  terms: Weights;
  termBias: number[];
  /** From the gate's units, to the log of how much the term counts. */
  gate: number[];
  /** From where a term is found, to the term's units. */
  matches: Weights;
  /** From the mean of the terms' units, and from the row's features, to the row's units. */
  pooled: number[][];
  features: Weights;
  bias: number[];
  /** From the row's units to the score. The last unit is added as it is. */
  output: number[];
}

/** Scores rows in log odds, given the features of the query's terms. */
export type Network = (terms: readonly Features[], rows: readonly Row[]) => number[];

type Layer = (Float64Array | undefined)[];

function add(sums: Float64Array, start: number, weights: Float64Array, value: number): void {
  for (let at = 0; at < weights.length; at++)
    sums[start + at] = (sums[start + at] as number) + value * (weights[at] as number);
}

function addFeatures(sums: Float64Array, part: Features, layer: Layer): void {
  let at = 0;
  for (const name in part) {
    const [value, weights] = [part[name], layer[at++]];
    if (value && weights) add(sums, 0, weights, value);
  }
}

function addMatches(sums: Float64Array, part: Matches, layer: Layer): void {
  let at = 0;
  for (const name in part) {
    const [match, weights] = [part[name], layer[at++]];
    for (let term = 0; match && weights && term < match.length; term++)
      if (match[term]) add(sums, term * weights.length, weights, match[term] as number);
  }
}

function activated(units: Float64Array, start: number, weights: number[]): number {
  let total = 0;
  for (let at = 0; at < weights.length; at++)
    total += Math.max(0, units[start + at] as number) * (weights[at] as number);
  return total;
}

const layerOf = (part: object, weights: Weights): Layer =>
  Object.keys(part).map((name) => weights[name] && Float64Array.from(weights[name]));

/** Sums a row's parts. Rows that follow each other share their first parts, which are added once. */
class RowSum<Part> {
  readonly #layers: Layer[];
  readonly #addPart: (sums: Float64Array, part: Part, layer: Layer) => void;
  readonly #partial: Float64Array[];
  #last: readonly Part[] = [];

  constructor(
    start: Float64Array,
    layers: Layer[],
    addPart: (sums: Float64Array, part: Part, layer: Layer) => void,
  ) {
    this.#layers = layers;
    this.#addPart = addPart;
    this.#partial = [start, ...layers.map(() => start.slice())];
  }

  of(parts: readonly Part[]): Float64Array {
    let at = 0;
    while (at < parts.length && parts[at] === this.#last[at]) at++;
    for (; at < parts.length; at++) {
      const sums = this.#partial[at + 1] as Float64Array;
      sums.set(this.#partial[at] as Float64Array);
      this.#addPart(sums, parts[at] as Part, this.#layers[at] as Layer);
    }
    this.#last = parts;
    return this.#partial[parts.length] as Float64Array;
  }
}

/**
 * One small layer judges each term of the query by where it is found. Its results are averaged by
 * how much each term counts, and a second layer joins them with the row's other features.
 */
export function networkOf(data: NetworkData): Network {
  const pooled = data.pooled.map((weights) => Float64Array.from(weights));
  const width = pooled.length;
  const units = new Float64Array(data.bias.length);
  let layers: { terms: Layer; features: Layer[]; matches: Layer[] } | undefined;

  function score(termUnits: Float64Array, rowUnits: Float64Array, shares: number[]): number {
    units.set(rowUnits);
    for (let unit = 0; unit < width; unit++) {
      let mean = 0;
      for (let term = 0; term < shares.length; term++)
        mean += Math.max(0, termUnits[term * width + unit] as number) * (shares[term] as number);
      if (mean) add(units, 0, pooled[unit] as Float64Array, mean);
    }
    return activated(units, 0, data.output) + (units[data.output.length] as number);
  }

  return (terms, rows) => {
    if (!rows[0]) return [];
    layers ??= {
      terms: layerOf(terms[0] ?? {}, data.terms),
      features: rows[0].features.map((part) => layerOf(part, data.features)),
      matches: rows[0].matches.map((part) => layerOf(part, data.matches)),
    };
    const [start, termLayer] = [new Float64Array(terms.length * width), layers.terms];
    const shares = softmax(
      terms.map((term, at) => {
        const sums = Float64Array.from(data.termBias);
        addFeatures(sums, term, termLayer);
        start.set(sums.subarray(0, width), at * width);
        return activated(sums, width, data.gate);
      }),
    );
    const matches = new RowSum(start, layers.matches, addMatches);
    const features = new RowSum(Float64Array.from(data.bias), layers.features, addFeatures);
    const scores: number[] = [];
    for (const row of rows)
      scores.push(score(matches.of(row.matches), features.of(row.features), shares));
    return scores;
  };
}
