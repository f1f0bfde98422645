import type {
  CachedHits,
  CachedPage,
  CachedReadOptions,
  CallContext,
  Embedder,
  Freshness,
  HostCooldowns,
  Reader,
  Searcher,
  SearchQuery,
  Store,
  WebfetchError,
  WebfetchEvent,
} from "@webfetch/core";
import { withoutLogin } from "@webfetch/core/text";
import { findingNotes } from "./findings.js";
import { searchStoredPages } from "./offline/search-stored-pages.js";
import { SimilarQueries } from "./similar/similar-queries.js";
import { Background } from "./source/background.js";
import { CachedReader } from "./source/cached-reader.js";
import { CachedSearcher, type FoundHits } from "./source/cached-searcher.js";
import { createHostCooldowns } from "./source/host-cooldowns.js";
import type { PageStoreSettings } from "./source/page-store.js";
import { TolerantStore } from "./source/tolerant-store.js";
import { freshnessOf } from "./source/volatility.js";
import { countsOf, type SearchKind } from "./stats.js";
import { MemoryCache } from "./stores/memory-cache.js";

const LOGIN_PAGES_BYTES = 20_000_000;

export interface CachedSourceOptions extends PageStoreSettings {
  /** Without one nothing is cached, but concurrent calls still share their work. */
  store?: Store;
  searcher: Searcher;
  reader: Reader;
  /** Answer from stored pages, and make no request. */
  offline?: boolean;
  /** Reuse the hits of a query that asks the same in other words. Default: true. */
  similar?: boolean;
  /** For a cache that colleagues share: no matched query, finding, personal hit or `private` page. */
  privateQueries?: boolean;
  /** Widens what counts as similar, when it yields a model. */
  embedder?: () => Promise<Embedder | undefined>;
  /** Calls return before their pages and counts are stored. Call `flush` before closing the store. */
  storeLater?: boolean;
  /** Hears each `cache_error`, and warnings that belong to no call. It must not throw. */
  onEvent?: (event: WebfetchEvent) => void;
}

export interface CachedSearchOptions {
  /** Default: judged from the query's wording. */
  freshness?: Freshness;
  forceFresh?: boolean;
}

export interface CachedSource {
  search(
    query: SearchQuery,
    options: CachedSearchOptions,
    context: CallContext,
  ): Promise<CachedHits>;
  read(url: string, options: CachedReadOptions, context: CallContext): Promise<CachedPage>;
  /** Records that a search gave up on a page, so that its repeat does not wait. Never rejects. */
  rememberFailure(url: string, error: WebfetchError): Promise<void>;
  /** Adds a search to the counters that `readStats` reads. Never rejects. */
  countSearch(kind: SearchKind, tokens: number, context: CallContext): Promise<void>;
}

interface Extras {
  /** Resolves when all that `storeLater` has put off so far is stored. */
  flush(): Promise<void>;
  /** For the reader, so that processes which share the store obey one `Retry-After`. */
  cooldowns: HostCooldowns;
  /** The same for sites' APIs, whose quotas hold whatever else a process has set. */
  apiCooldowns: HostCooldowns;
}

function withoutMatchedQuery({ matchedQuery, ...found }: FoundHits): FoundHits {
  if (matchedQuery === undefined) return found;
  return { ...found, notes: [...found.notes, "These pages were found for a similar query."] };
}

/** Puts a store in front of a searcher and a reader. A fault in the store never fails a call. */
export function createCachedSource(options: CachedSourceOptions): CachedSource & Extras {
  const { onEvent: emit = (): void => {} } = options;
  const store = new TolerantStore(options.store, (access) => emit({ type: "cache_error", access }));
  const settings = { ...options, shared: options.privateQueries || options.store?.shared };
  const background = new Background(options.storeLater);
  const reader = new CachedReader(options.reader, store, background, settings);
  // Even a hash of the address could be used to guess its password, so nothing of it is stored.
  const memory = options.store && new MemoryCache({ maxBytes: LOGIN_PAGES_BYTES });
  const loginReader = new CachedReader(
    options.reader,
    new TolerantStore(memory),
    background,
    options,
  );
  const readerOf = (url: string): CachedReader =>
    withoutLogin(url) === url ? reader : loginReader;
  const similar =
    options.similar === false || !store.present
      ? undefined
      : new SimilarQueries(store, options.embedder);
  const searcher = new CachedSearcher(options.searcher, store, {
    similar,
    shared: settings.shared,
  });

  async function searchOffline(
    query: SearchQuery,
    freshness: Freshness,
    context: CallContext,
  ): Promise<FoundHits> {
    const stored = await searcher.lookUp(query, freshness, context);
    return stored && stored.from !== "stale"
      ? stored
      : searchStoredPages(reader.pageStore, query, context);
  }

  return {
    async search(query, { freshness = freshnessOf(query), forceFresh = false }, context) {
      const found = options.offline
        ? await searchOffline(query, freshness, context)
        : await searcher.search(query, { freshness, forceFresh }, context);
      if (options.privateQueries) return { ...withoutMatchedQuery(found), freshness };
      const about = { scope: options.scope, query: query.query, freshness };
      const findings = forceFresh ? [] : await findingNotes(store, about, context);
      return { ...found, notes: [...found.notes, ...findings], freshness };
    },
    read(url, { purpose, ...readOptions }, context) {
      // Callers written before there was a `purpose` mark a search by its freshness.
      purpose ??= readOptions.freshness ? "search" : "read";
      return readerOf(url).read(url, { ...readOptions, purpose }, context);
    },
    rememberFailure: (url, error) => readerOf(url).rememberFailure(url, error, { emit: () => {} }),
    cooldowns: createHostCooldowns(store, options.scope, { emit }),
    apiCooldowns: createHostCooldowns(store, "", { emit }),
    countSearch: (kind, tokens, { emit }) =>
      background.leave(store.increment(countsOf(kind, tokens), { emit })),
    flush: () => background.flush(),
  };
}
