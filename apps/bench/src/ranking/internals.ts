// Training must run the ranker's own code, which it does not export.
export { analyze } from "../../../../packages/rank/src/analyze.js";
export { choosePassages } from "../../../../packages/rank/src/choose-passages.js";
export { type Judgement, judge } from "../../../../packages/rank/src/judge.js";
export { type Passage, textOf, type Unit } from "../../../../packages/rank/src/layout/types.js";
export { Meaning } from "../../../../packages/rank/src/meaning/meaning.js";
export { loadWordVectors } from "../../../../packages/rank/src/meaning/word-vectors.js";
export { confidenceRows } from "../../../../packages/rank/src/scoring/confidence.js";
export {
  type Model,
  type ModelData,
  modelOf,
} from "../../../../packages/rank/src/scoring/model.js";
export {
  type Features,
  type Network,
  type NetworkData,
  networkOf,
  type Row,
} from "../../../../packages/rank/src/scoring/network.js";
export { createReading } from "../../../../packages/rank/src/scoring/reading.js";
export { scorePassages } from "../../../../packages/rank/src/scoring/score.js";
export { unitCandidates } from "../../../../packages/rank/src/scoring/unit-features.js";
