import type { Freshness, TimeRange } from "./search.js";

/** A search's arguments, checked and with their defaults. */
export interface SearchRequest {
  query: string;
  maxTokens: number;
  includeDomains?: string[];
  excludeDomains?: string[];
  timeRange?: TimeRange;
  freshness?: Freshness;
  forceFresh: boolean;
  fullResults: boolean;
}

export interface Source {
  url: string;
  title: string;
  /** When it was published, as `YYYY-MM-DD`. */
  date: string | null;
  /** Where its subject stands, such as `closed as not planned` for an issue. */
  status?: string;
  /** The source's own words, in its order. `…` marks a gap and `#` a heading. */
  passages: string[];
  /**
   * Set unless the page itself was read directly. `snippet` is the search engine's excerpt, and
   * `provider` its copy of the page's text.
   */
  via?: "snippet" | "provider" | "browser" | "jina";
}

/** Where evidence came from, and how old it is. */
export interface Provenance {
  /** The hit list, or for a read the page, came from the cache. */
  cached: boolean;
  /** The age of the oldest stored evidence used. Absent if there was none. */
  ageMs?: number;
  /** Some of it is past its lifetime, and was used because nothing newer could be had. */
  stale?: boolean;
}

export interface SearchResult extends Provenance {
  query: string;
  /** Who answered. */
  providers: string[];
  /** The earlier, similar query whose hits were reused. */
  matchedQuery?: string;
  /** When a site was asked: how many of its pages were read. */
  pagesRead?: number;
  sources: Source[];
  notes: string[];
  /** How likely it is that the pages hold the answer, from 0 to 1. Absent if nothing was ranked. */
  confidence?: number;
  /** Where to read on, if the likeliest section did not fit: the arguments for `fetch_url`. */
  next?: ReadOn;
}

export interface ReadOn {
  url: string;
  section?: string;
}

/** What a query found in one page. */
export interface PageResult extends Pick<SearchResult, "notes" | "confidence" | "next"> {
  passages: string[];
}

/** What a reply's own lines take from its budget, in o200k tokens. */
export interface ReplyCosts {
  /** The status line and the notes. */
  head(result: SearchResult, maxTokens: number): number;
  label(source: Source, maxTokens: number): number;
  next(next: ReadOn): number;
}
