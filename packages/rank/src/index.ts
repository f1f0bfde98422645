export type { Excerpt } from "@webfetch/core";
export type { RankOptions } from "./choose-passages.js";
export { createLinkRanker } from "./links/link-ranker.js";
export { createRanker, looksAnswered, type Ranking, rank } from "./rank.js";
