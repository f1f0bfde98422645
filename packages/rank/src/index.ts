export type { Excerpt } from "@webfetch/core";
export type { RankOptions } from "./choose-passages.js";
export { createRanker, looksAnswered, type Ranking, rank } from "./rank.js";
