// Fitting must run the ranker's own code, which it does not export.
export { type Analysis, analyze } from "../../../../packages/rank/src/analyze.js";
export { choosePassages } from "../../../../packages/rank/src/rank.js";
export type { Features } from "../../../../packages/rank/src/scoring/candidates.js";
export type { Weights } from "../../../../packages/rank/src/scoring/score.js";
