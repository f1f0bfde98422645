import type {
  Freshness,
  Page,
  PageResult,
  Picture,
  Portion,
  Provenance,
  SearchResult,
  TimeRange,
  WebfetchEvent,
} from "@webfetch/core";

export type { Provenance, SearchResult, Source } from "@webfetch/core";

export interface CallOptions {
  signal?: AbortSignal;
  /** Hears this call's events. */
  onEvent?: (event: WebfetchEvent) => void;
  /** When the call began, if it has waited or this is a step of it, in epoch milliseconds. Its deadline counts from then. */
  startedAt?: number;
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

export interface ReadOptions extends CallOptions {
  forceFresh?: boolean;
  /** Take the stored copy whatever its age, so that the slices of one page fit together. */
  sameCopy?: boolean;
  /** Of a long PDF, read only this much. The page then says in `partial` which pages it holds. */
  portion?: Portion;
}

export interface SiteOptions extends CallOptions {
  /** How many pages may be read, the first included: 1 to 30. Default 12. */
  maxPages?: number;
  /** The size of the result as a reply, labels included: 100 to 20,000 o200k tokens. Default 4,000. */
  maxTokens?: number;
  forceFresh?: boolean;
}

export interface PictureOptions extends CallOptions {
  forceFresh?: boolean;
  /** The file itself, if it is already at hand. */
  bytes?: Uint8Array;
  /** By default, whichever keeps most. A PNG that is asked for may be over 1 MB. */
  mediaType?: Picture["mediaType"];
}

export interface PassageOptions extends CallOptions {
  maxTokens?: number;
}

/** What the tools need of a pipeline. */
export interface ToolPipeline {
  search(query: string, options?: SearchOptions): Promise<SearchResult>;
  read(url: string, options?: ReadOptions): Promise<Page & Provenance>;
  /** An image or a page of a PDF; nothing for any other document. Without it, `fetch_url` refuses images. */
  picture?(url: string, options?: PictureOptions): Promise<(Picture & Provenance) | undefined>;
  /** The passages of one page that match a query; none if it does not speak of it. */
  passages(page: Page, query: string, options?: PassageOptions): Promise<string[]>;
  /** The same with how sure it is. `fetch_url` uses it in place of `passages`, if it is there. */
  searchPage?(page: Page, query: string, options?: PassageOptions): Promise<PageResult>;
  /** Follows links from `url`. Without it, `fetch_url` refuses `max_pages`. */
  askSite?(url: string, query: string, options?: SiteOptions): Promise<SearchResult>;
}
