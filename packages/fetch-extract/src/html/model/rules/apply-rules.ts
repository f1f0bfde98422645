import type { Layout } from "../layout.js";
import { keepDataTables, keepLongDocument, keepSmallPage } from "./documents.js";
import { closeGaps } from "./gaps.js";
import { keepLabels, keepValues } from "./labels.js";
import { keepListedPrices, keepProductFacts } from "./products.js";
import { keepEveryPost, keepSpeakers } from "./threads.js";

const RULES = [
  keepSmallPage,
  keepLongDocument,
  keepDataTables,
  keepEveryPost,
  keepSpeakers,
  keepProductFacts,
  keepListedPrices,
  closeGaps,
  keepValues,
  keepLabels,
];

/** The model judges by words gained and lost; these rules keep what matters beyond its length. */
export function applyRules(layout: Layout): void {
  for (const rule of RULES) rule(layout);
}
