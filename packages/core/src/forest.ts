/** Boosted trees, flattened. A child or root below zero is the leaf `~child`. */
export interface ForestData {
  roots: number[];
  features: number[];
  thresholds: number[];
  /** Two a node: for a value up to the threshold, then for one above it. */
  children: number[];
  leaves: number[];
}

export class Forest {
  private readonly roots: Int32Array;
  private readonly features: Uint8Array;
  private readonly thresholds: Float32Array;
  private readonly children: Int32Array;
  private readonly leaves: Float32Array;

  constructor(data: ForestData) {
    this.roots = Int32Array.from(data.roots);
    this.features = Uint8Array.from(data.features);
    this.thresholds = Float32Array.from(data.thresholds);
    this.children = Int32Array.from(data.children);
    this.leaves = Float32Array.from(data.leaves);
  }

  probability(values: Float32Array): number {
    return 1 / (1 + Math.exp(-this.logOdds(values)));
  }

  logOdds(values: Float32Array): number {
    const { roots, features, thresholds, children, leaves } = this;
    let logOdds = 0;
    for (let tree = 0; tree < roots.length; tree++) {
      let node = roots[tree] as number;
      while (node >= 0) {
        const isAbove = (values[features[node] as number] as number) > (thresholds[node] as number);
        node = children[2 * node + Number(isAbove)] as number;
      }
      logOdds += leaves[~node] as number;
    }
    return logOdds;
  }
}
