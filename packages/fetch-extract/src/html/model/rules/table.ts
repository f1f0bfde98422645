import type { Layout } from "../layout.js";
import { keepDataTables, keepLongDocument, keepSmallPage } from "./documents.js";
import { closeGaps } from "./gaps.js";
import { keepLabels } from "./labels.js";
import { keepListedPrices, keepProductFacts } from "./products.js";
import { keepEveryPost } from "./threads.js";

/** The model judges by words gained and lost; these keep what matters beyond its length. */
export const RULES: readonly ((layout: Layout) => void)[] = [
  keepSmallPage,
  keepLongDocument,
  keepDataTables,
  keepEveryPost,
  keepProductFacts,
  keepListedPrices,
  closeGaps,
  keepLabels,
];
