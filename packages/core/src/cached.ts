import type { HitSource } from "./events.js";
import type { Page } from "./page/types.js";
import type { ReadLimits } from "./reader.js";
import type { Freshness, HitList } from "./search.js";

export interface CachedHits extends HitList {
  from: HitSource;
  /** Since a provider was asked. */
  ageMs: number;
  /** The earlier query whose hits these are, if it was worded differently. */
  matchedQuery?: string;
  /** As given or judged. Pass it on when reading the hits' pages. */
  freshness: Freshness;
}

export interface CachedReadOptions extends ReadLimits {
  /** A `search` only ranks the page. A `read` asked for it by name, and may keep and change it. */
  purpose?: "search" | "read";
  /** The oldest copy that will do. Without it, a copy is checked again after 15 minutes at most. */
  freshness?: Freshness;
  forceFresh?: boolean;
  /** For a later slice of a page: the copy already read, however old. */
  sameCopy?: boolean;
  /** The search's hits are stale, so even a realtime question takes a stale page over none. */
  afterStaleHits?: boolean;
}

export interface CachedPage {
  page: Page;
  from: "web" | "cache" | "stale";
  /** Since the server last sent or confirmed it. */
  ageMs: number;
  /** When that was. With the address, it tells one copy of a page from another. */
  storedAt: number;
}
