import type {
  CachedHits,
  CachedPage,
  CachedReadOptions,
  CallContext,
  Freshness,
  HitSource,
  LinkRanker,
  Page,
  Ranker,
  ReplyCosts,
  SearchRequest,
  SiteRequest,
  SiteSurvey,
  WebfetchError,
} from "@webfetch/core";

/** All that the flow needs of the other packages. */
export interface Stages {
  findHits(request: SearchRequest, context: CallContext): Promise<CachedHits>;
  readPage(url: string, options: CachedReadOptions, context: CallContext): Promise<CachedPage>;
  /** Parses the text that a hit brought. */
  parseText(text: string, url: string, context: CallContext): Promise<Page>;
  /** Asked once a call, before the network, so that a model can load meanwhile. */
  ranker(): Ranker;
  costs: ReplyCosts;
  /** How much longer downloads get once half of a search's pages are in. */
  graceMs?: number;
  /** Keeps the latest rankings for exact repeats. It must bound its own size. */
  rankings?: { get(key: string): string | undefined; set(key: string, value: string): unknown };
  /** Records that a search gave up on a page, so that its repeat does not wait. */
  rememberFailure?(url: string, error: WebfetchError): Promise<void>;
  countSearch?(from: HitSource | "failed", tokens: number, context: CallContext): Promise<void>;
}

/** What asking a site needs as well. */
export interface SiteStages extends Stages {
  /** Never rejects. */
  surveySite(folder: string, request: SiteRequest, context: CallContext): Promise<SiteSurvey>;
  linkRanker(query: string, start: Page): Promise<LinkRanker>;
  /** How fast the answer to a query changes, which limits the age of stored pages. */
  freshnessOf(query: string): Freshness;
}
