/** Boosted trees, flattened. A child or root below zero is the leaf `~child`. */
export interface ForestData {
  roots: number[];
  features: number[];
  thresholds: number[];
  /** Two a node: for a value up to the threshold, then for one above it. */
  children: number[];
  leaves: number[];
}

/** Trees are walked this many at a time, since each step of one walk waits for the step before. */
const LANES = 4;

export class Forest {
  private readonly roots: Int32Array;
  private readonly features: Uint8Array;
  private readonly thresholds: Float32Array;
  private readonly children: Int32Array;
  private readonly leaves: Float32Array;
  /** Leaves are the nodes from here on. Each is its own child, so a finished walk stays put. */
  private readonly firstLeaf: number;

  constructor(data: ForestData) {
    const firstLeaf = data.features.length;
    const nodeOf = (child: number): number => (child < 0 ? firstLeaf + ~child : child);
    // A last leaf of zero stands for the trees that fill the lanes.
    this.leaves = Float32Array.from([...data.leaves, 0]);
    const count = firstLeaf + this.leaves.length;
    this.firstLeaf = firstLeaf;
    this.roots = new Int32Array(LANES * Math.ceil(data.roots.length / LANES)).fill(count - 1);
    this.roots.set(data.roots.map(nodeOf));
    this.features = new Uint8Array(count);
    this.features.set(data.features);
    this.thresholds = new Float32Array(count);
    this.thresholds.set(data.thresholds);
    this.children = new Int32Array(2 * count).map((_, at) => at >> 1);
    this.children.set(data.children.map(nodeOf));
  }

  probability(values: Float32Array): number {
    return 1 / (1 + Math.exp(-this.logOdds(values)));
  }

  logOdds(values: Float32Array): number {
    const { roots, features, thresholds, children, leaves, firstLeaf } = this;
    let logOdds = 0;
    for (let tree = 0; tree < roots.length; tree += LANES) {
      let a = roots[tree] as number;
      let b = roots[tree + 1] as number;
      let c = roots[tree + 2] as number;
      let d = roots[tree + 3] as number;
      while (a < firstLeaf || b < firstLeaf || c < firstLeaf || d < firstLeaf) {
        a = children[2 * a + isAbove(values, features, thresholds, a)] as number;
        b = children[2 * b + isAbove(values, features, thresholds, b)] as number;
        c = children[2 * c + isAbove(values, features, thresholds, c)] as number;
        d = children[2 * d + isAbove(values, features, thresholds, d)] as number;
      }
      logOdds += leaves[a - firstLeaf] as number;
      logOdds += leaves[b - firstLeaf] as number;
      logOdds += leaves[c - firstLeaf] as number;
      logOdds += leaves[d - firstLeaf] as number;
    }
    return logOdds;
  }
}

function isAbove(
  values: Float32Array,
  features: Uint8Array,
  thresholds: Float32Array,
  node: number,
): number {
  return Number((values[features[node] as number] as number) > (thresholds[node] as number));
}
