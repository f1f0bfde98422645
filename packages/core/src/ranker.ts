import type { CallContext } from "./call.js";
import type { RankedPick } from "./events.js";
import type { Page } from "./page/types.js";

/** Below this confidence, a reply says that its evidence is weak. */
export const WEAK_CONFIDENCE = 0.5;

export interface RankRequest {
  query: string;
  /** In the engine's order. They may be shared with the cache, so leave them unchanged. */
  pages: readonly Page[];
  /** What the engine showed of each page, in the same order; empty where it showed nothing. */
  snippets?: readonly string[];
  /** The budget for all passages and their pages' labels, in o200k tokens. */
  maxTokens: number;
  /** The tokens it takes to cite a page. */
  labelCost(page: Page): number;
  /** The tokens it takes to offer the call that reads a section. They come out of the budget. */
  nextCost?(page: Page, section: string | undefined): number;
  /** Keep a table or list whole, as far as it fits, once any of it is chosen. */
  wholeLists: boolean;
}

export interface Excerpt {
  /** One of the pages that were handed in. */
  page: Page;
  /** The page's own words, in its order. `…` marks a gap and `#` a heading. */
  passages: string[];
}

export interface RankResult {
  /** Likeliest page first. */
  excerpts: Excerpt[];
  /** How likely it is that the pages hold the answer, from 0 to 1. */
  confidence: number;
  /** False if it cut a step short, so that another try might do better. */
  finished: boolean;
  /** Words of the query that no page mentions, most telling first. */
  missing?: string[];
  /** The likeliest section, if it did not fit: by its name for `fetch_url`, or none for the whole page. */
  next?: { page: Page; section?: string };
  /** Whether a model reordered the passages. */
  reranked?: boolean;
  /** Why the passages were chosen, for `--explain`. */
  picks?: RankedPick[];
}

/** Turns pages, a query and a budget into passages. */
export interface Ranker {
  /** Set it if the same request always gets the same result: a repeat is then not ranked again. */
  readonly id?: string;
  rank(request: RankRequest, context: CallContext): Promise<RankResult>;
  /** Whether these pages are enough, so that slow ones can be skipped. Without it, they are. */
  looksAnswered?(pages: readonly Page[], query: string): boolean | Promise<boolean>;
}
