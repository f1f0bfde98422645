export type { Excerpt } from "./packing/excerpts.js";
export { looksAnswered, type Ranking, type RankOptions, rank } from "./rank.js";
