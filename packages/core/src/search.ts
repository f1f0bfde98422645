import type { CallContext } from "./call.js";

export type TimeRange = "day" | "week" | "month" | "year";

/** How fast the answer to a question changes. */
export type Freshness = "realtime" | "recent" | "stable";

export interface SearchQuery {
  query: string;
  /** How many hits are wanted. */
  count: number;
  timeRange?: TimeRange;
  /** A BCP 47 tag, such as `en` or `pt-BR`. */
  language?: string;
  /** An upper-case ISO 3166 country code, such as `DE`. */
  region?: string;
  safeSearch?: "off" | "moderate" | "strict";
  /** Lower-case host names. Each also stands for its subdomains. */
  includeDomains?: string[];
  excludeDomains?: string[];
}

export const TEXT_GAP: string = "\n\n…\n\n";

export interface Hit {
  url: string;
  title: string;
  /** Plain text; may be empty. */
  snippet: string;
  /** When the page was published, as `YYYY-MM-DD`. */
  date?: string;
  /**
   * The provider's copy of the page, as Markdown or plain text. Ranked if the page can't be read.
   * `TEXT_GAP` stands between separate excerpts.
   */
  text?: string;
}

export interface HitList {
  /** Best first. Empty only if a provider truly found nothing. */
  hits: Hit[];
  /** Who answered. */
  providers: string[];
  /** Short sentences for the reply, about what should change the caller's next step. */
  notes: string[];
  /** The longest this list may be stored; 0 means not at all. */
  maxStorageMs?: number;
  /** Some of it came from a provider whose hits may not be passed on to other people. */
  personal?: boolean;
}

/** One or more providers behind one call. */
export interface Searcher {
  /** Differs whenever the providers, their endpoints or the way they are combined do. No secrets. */
  readonly id: string;
  search(query: SearchQuery, context: CallContext): Promise<HitList>;
}
