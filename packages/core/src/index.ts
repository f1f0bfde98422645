export type { CachedHits, CachedPage, CachedReadOptions } from "./cached.js";
export { abortError, type CallContext, untilAborted, withDeadline } from "./call.js";
export type { Database } from "./database.js";
export { normalizeDomain } from "./domains.js";
export { type ErrorCode, type ErrorData, isWebfetchError, WebfetchError } from "./errors.js";
export type { HitSource, PageFate, RankedPick, WebfetchEvent } from "./events.js";
export type { Format, FormatInput } from "./format.js";
export type { Http, HttpFields, HttpOptions, HttpRequest, HttpResponse } from "./http.js";
export type { Embedder, ScoreOptions, Scorer } from "./models.js";
export type { Pacer, PaceState } from "./pacer.js";
export type {
  Block,
  Bookmark,
  Code,
  Heading,
  Link,
  Page,
  PageFault,
  Paragraph,
  Portion,
  Post,
  Table,
} from "./page/types.js";
export type { Picture } from "./picture.js";
export { requireKey } from "./provider/check-definition.js";
export { defineProvider } from "./provider/define-provider.js";
export type { ProviderDefinition, ProviderFault, ProviderHit } from "./provider/definition.js";
export { jsonField, optionalKeyHints } from "./provider/faults.js";
export { googleLocale, languageParts } from "./provider/locale.js";
export { redact, secretsInRequest } from "./provider/secrets.js";
export { timeRangeStart } from "./provider/time-range.js";
export { wikimediaUserAgent } from "./provider/wikimedia-user-agent.js";
export type { Pace, ProviderContext, ProviderSupports, SearchProvider } from "./provider.js";
export {
  type Excerpt,
  type Ranker,
  type RankRequest,
  type RankResult,
  WEAK_CONFIDENCE,
} from "./ranker.js";
export type {
  CachePolicy,
  FetchedPage,
  HostCooldowns,
  Reader,
  ReadLimits,
  SourceFile,
  Validators,
} from "./reader.js";
export type {
  PageResult,
  Provenance,
  ReadOn,
  ReplyCosts,
  SearchRequest,
  SearchResult,
  Source,
} from "./result.js";
export { retryAfterMs } from "./retry-after.js";
export type { Freshness, Hit, HitList, Searcher, SearchQuery, TimeRange } from "./search.js";
export { TEXT_GAP } from "./search.js";
export { isSecretFile } from "./secret-files.js";
export type { LinkChoice, LinkRanker, SiteLink, SiteRequest, SiteSurvey } from "./site.js";
export type { SiteContext, SiteHandler, SiteResult } from "./site-handler.js";
export { createSlots } from "./slots.js";
export type { EntryOptions, Store, StoreInfo } from "./store.js";
export { type PauseClock, WaitClock } from "./wait-clock.js";
