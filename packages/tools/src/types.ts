import type { Freshness, Page, TimeRange, WebfetchEvent } from "@webfetch/core";

export interface CallOptions {
  signal?: AbortSignal;
  /** Hears this call's events. */
  onEvent?: (event: WebfetchEvent) => void;
}

export interface SearchOptions extends CallOptions {
  /** The size of the result as a reply, labels included: 100 to 20,000 o200k tokens. Default 800. */
  maxTokens?: number;
  includeDomains?: string[];
  excludeDomains?: string[];
  timeRange?: TimeRange;
  /** How fast the answer changes, which limits the age of cached evidence. Default: by wording. */
  freshness?: Freshness;
  forceFresh?: boolean;
  /** Keep lists and tables whole. */
  fullResults?: boolean;
}

export interface Source {
  url: string;
  title: string;
  /** When it was published, as `YYYY-MM-DD`. */
  date: string | null;
  /** The source's own words, in its order. `…` marks a gap and `#` a heading. */
  passages: string[];
  /** Set unless the page itself was read directly; `snippet` is the search engine's excerpt. */
  via?: "snippet" | "browser" | "jina";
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
  sources: Source[];
  notes: string[];
}

export interface ReadOptions extends CallOptions {
  forceFresh?: boolean;
  /** Take the stored copy whatever its age, so that the slices of one page fit together. */
  sameCopy?: boolean;
}

export interface PassageOptions extends CallOptions {
  maxTokens?: number;
}

/** What the tools need of a pipeline. */
export interface ToolPipeline {
  search(query: string, options?: SearchOptions): Promise<SearchResult>;
  read(url: string, options?: ReadOptions): Promise<Page & Provenance>;
  /** The passages of one page that match a query; none if it does not speak of it. */
  passages(page: Page, query: string, options?: PassageOptions): Promise<string[]>;
}
