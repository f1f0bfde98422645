// For the benchmark, which fits the weights. The published package does not export this.
export { type Analysis, analyze } from "./analyze.js";
export { choosePassages } from "./rank.js";
export type { Features } from "./scoring/candidates.js";
export type { Weights } from "./scoring/score.js";
