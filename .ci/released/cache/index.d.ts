import { Page, Freshness, HitList, HitSource, Store, SearchQuery, CallContext, WebfetchError, Searcher, Reader, Embedder, Pacer, EntryOptions, PaceState, StoreInfo, Database } from "../core/index.js";
interface ShelfSettings {
    scope: string;
    variant?: string;
    sendsHeadersTo?: (url: string) => boolean;
}
interface CachedReadOptions {
    freshness?: Freshness;
    forceFresh?: boolean;
    sameCopy?: boolean;
    afterStaleHits?: boolean;
}
interface CachedPage {
    page: Page;
    from: "web" | "cache" | "stale";
    ageMs: number;
    storedAt: number;
}
interface FoundHits extends HitList {
    from: HitSource;
    ageMs: number;
    matchedQuery?: string;
}
type SearchKind = HitSource | "failed";
interface Assumptions {
    hostedPrice: number;
    hostedTokens: number;
    tokenPrice: number;
    providerPrice: number;
}
interface Stats {
    searches: number;
    byKind: Record<SearchKind, number>;
    tokens: number;
    estimate: {
        hostedCost: number;
        ownCost: number;
        saved: number;
        assumptions: Assumptions;
    };
}
declare function readStats(store: Store, given?: Partial<Assumptions>): Promise<Stats>;
declare function formatStats({ searches, byKind, tokens, estimate }: Stats): string;
interface CachedSourceOptions extends ShelfSettings {
    store?: Store;
    searcher: Searcher;
    reader: Reader;
    offline?: boolean;
    similar?: boolean;
    privateQueries?: boolean;
    embedder?: () => Promise<Embedder | undefined>;
}
interface CachedSearchOptions {
    freshness?: Freshness;
    forceFresh?: boolean;
}
interface CachedHits extends FoundHits {
    freshness: Freshness;
}
interface CachedSource {
    search(query: SearchQuery, options: CachedSearchOptions, context: CallContext): Promise<CachedHits>;
    read(url: string, options: CachedReadOptions, context: CallContext): Promise<CachedPage>;
    rememberFailure(url: string, error: WebfetchError): Promise<void>;
    countSearch(kind: SearchKind, tokens: number, context: CallContext): Promise<void>;
}
declare function createCachedSource(options: CachedSourceOptions): CachedSource;
declare function dataFolder(env?: Record<string, string | undefined>): string;
interface Finding {
    query: string;
    text: string;
    source?: string;
}
declare function saveFinding(store: Store, scope: string, finding: Finding): Promise<void>;
interface MemoryCacheOptions {
    maxBytes?: number;
}
declare class MemoryCache implements Store, Pacer {
    #private;
    constructor({ maxBytes }?: MemoryCacheOptions);
    get(key: string): Promise<Uint8Array | undefined>;
    set(key: string, value: Uint8Array, { keepMs, digest }: EntryOptions): Promise<void>;
    delete(key: string): Promise<void>;
    scan(prefix: string): AsyncIterable<{
        key: string;
        digest?: Uint8Array;
    }>;
    claim(name: string, holder: string, ms: number): Promise<boolean>;
    release(name: string, holder: string): Promise<void>;
    increment(amounts: Record<string, number>): Promise<void>;
    counters(): Promise<Record<string, number>>;
    updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState>;
    info(): Promise<StoreInfo>;
    prune(): Promise<number>;
    clear(): Promise<number>;
    close(): Promise<void>;
}
declare function openDatabase(path: string): Database | undefined;
interface SqliteCacheOptions {
    path?: string;
    maxBytes?: number;
}
declare class SqliteCache implements Store, Pacer {
    #private;
    constructor(options?: string | SqliteCacheOptions);
    get(key: string): Promise<Uint8Array | undefined>;
    set(key: string, value: Uint8Array, options: EntryOptions): Promise<void>;
    delete(key: string): Promise<void>;
    scan(prefix: string): AsyncIterable<{
        key: string;
        digest?: Uint8Array;
    }>;
    claim(name: string, holder: string, ms: number): Promise<boolean>;
    release(name: string, holder: string): Promise<void>;
    increment(amounts: Record<string, number>): Promise<void>;
    counters(): Promise<Record<string, number>>;
    updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState>;
    info(): Promise<StoreInfo>;
    prune(): Promise<number>;
    clear(): Promise<number>;
    close(): Promise<void>;
    takeWarnings(): string[];
}
interface CacheInfo extends StoreInfo {
    hitLists: number;
    pages: number;
    findings: number;
}
declare function describeCache(store: Store): Promise<CacheInfo>;
declare function clearCache(store: Store, { findings }?: {
    findings?: boolean | undefined;
}): Promise<number>;
declare function formatCacheInfo({ location, bytes, maxBytes, hitLists, pages, findings, }: CacheInfo): string;
export { type Assumptions, type CacheInfo, type CachedHits, type CachedPage, type CachedReadOptions, type CachedSearchOptions, type CachedSource, type CachedSourceOptions, type Finding, MemoryCache, type MemoryCacheOptions, SqliteCache, type SqliteCacheOptions, type Stats, clearCache, createCachedSource, dataFolder, describeCache, formatCacheInfo, formatStats, openDatabase, readStats, saveFinding };
