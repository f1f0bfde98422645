export type { Excerpt } from "./packing/excerpts.js";
export { createRanker, looksAnswered, type Ranking, type RankOptions, rank } from "./rank.js";
