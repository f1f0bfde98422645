declare const RETRYABLE: {
    readonly invalid_argument: false;
    readonly invalid_setting: false;
    readonly invalid_url: false;
    readonly aborted: false;
    readonly timeout: true;
    readonly dns_failure: true;
    readonly connection_refused: true;
    readonly connection_failed: true;
    readonly bad_certificate: false;
    readonly proxy_failed: true;
    readonly private_address: false;
    readonly too_many_redirects: false;
    readonly redirect_loop: false;
    readonly too_large: false;
    readonly not_found: false;
    readonly forbidden: false;
    readonly rate_limited: true;
    readonly http_error: false;
    readonly blocked: false;
    readonly needs_javascript: false;
    readonly unsupported_type: false;
    readonly no_text_layer: false;
    readonly unreadable: false;
    readonly robots_disallowed: false;
    readonly file_forbidden: false;
    readonly section_not_found: false;
    readonly provider_blocked: true;
    readonly provider_throttled: true;
    readonly provider_quota: false;
    readonly provider_auth: false;
    readonly provider_forbidden: false;
    readonly provider_bad_request: false;
    readonly provider_malformed: true;
    readonly provider_failed: true;
    readonly all_providers_failed: true;
    readonly no_network: true;
    readonly not_cached: false;
    readonly cache_failed: true;
    readonly missing_dependency: false;
    readonly model_failed: true;
    readonly internal: false;
};
type ErrorCode = keyof typeof RETRYABLE;
interface ErrorDetails {
    hint: string;
    retryable?: boolean;
    retryAfterMs?: number;
    status?: number;
    cause?: unknown;
}
declare class WebfetchError extends Error {
    readonly name = "WebfetchError";
    readonly code: ErrorCode;
    readonly hint: string;
    readonly retryable: boolean;
    readonly retryAfterMs?: number;
    readonly status?: number;
    constructor(code: ErrorCode, message: string, details: ErrorDetails);
    toJSON(): ErrorData;
    static fromJSON({ code, message, ...details }: ErrorData): WebfetchError;
    static from(thrown: unknown): WebfetchError;
}
interface ErrorData extends Omit<ErrorDetails, "cause"> {
    code: ErrorCode;
    message: string;
}
declare function isWebfetchError(value: unknown): value is WebfetchError;
type WebfetchEvent = {
    type: "provider";
    provider: string;
    ms: number;
    hits: number;
    error?: ErrorCode;
} | {
    type: "hits";
    count: number;
    from: HitSource;
} | {
    type: "fetch";
    url: string;
    ms: number;
    bytes: number;
} | {
    type: "extract";
    url: string;
    ms: number;
} | {
    type: "page";
    url: string;
    ms: number;
    fate: PageFate;
    error?: ErrorCode;
} | {
    type: "rank";
    ms: number;
    reranked: boolean;
    picks: RankedPick[];
} | {
    type: "index";
    done: number;
    total: number;
} | {
    type: "warning";
    message: string;
};
type HitSource = "provider" | "cache" | "similar" | "stale" | "offline";
type PageFate = "read" | "cached" | "stale" | "failed" | "skipped";
interface RankedPick {
    url: string;
    text: string;
    score: number;
    reasons: string[];
}
interface CallContext {
    signal: AbortSignal;
    deadline: number;
    emit(event: WebfetchEvent): void;
}
declare function abortError(signal: AbortSignal): WebfetchError;
declare function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T>;
interface Deadline {
    ms: number;
    what: string;
    hint?: string;
}
declare function withDeadline<T>(parent: Partial<CallContext>, { ms, what, hint }: Deadline, work: (context: CallContext) => Promise<T>): Promise<T>;
interface HttpRequest {
    url: string;
    method?: "GET" | "POST";
    params?: HttpFields;
    headers?: Record<string, string | undefined>;
    json?: unknown;
    form?: HttpFields;
    followRedirects?: boolean;
}
type HttpFields = Record<string, string | number | boolean | string[] | undefined>;
interface HttpResponse {
    url: string;
    status: number;
    headers: Record<string, string | undefined>;
    body: Uint8Array;
    restricted: boolean;
    text(): string;
    json(): unknown;
}
interface HttpOptions {
    signal: AbortSignal;
    trusted?: boolean;
    followCrossOrigin?: boolean;
    onProgress?: (bytes: number, total: number | undefined) => void;
    maxBytes?: number | ((headers: HttpResponse["headers"], start: Uint8Array, status: number) => number);
}
interface Http {
    request(request: HttpRequest, options: HttpOptions): Promise<HttpResponse>;
}
type PaceState = Record<string, number>;
interface Pacer {
    updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState>;
}
type TimeRange = "day" | "week" | "month" | "year";
type Freshness = "realtime" | "recent" | "stable";
interface SearchQuery {
    query: string;
    count: number;
    timeRange?: TimeRange;
    language?: string;
    region?: string;
    safeSearch?: "off" | "moderate" | "strict";
    includeDomains?: string[];
    excludeDomains?: string[];
}
interface Hit {
    url: string;
    title: string;
    snippet: string;
    date?: string;
}
interface HitList {
    hits: Hit[];
    providers: string[];
    notes: string[];
    maxStorageMs?: number;
}
interface Searcher {
    readonly id: string;
    search(query: SearchQuery, context: CallContext): Promise<HitList>;
}
interface ProviderContext extends CallContext {
    request(request: HttpRequest): Promise<HttpResponse>;
    note(text: string): void;
}
interface ProviderSupports {
    timeRange?: boolean;
    language?: boolean;
    region?: boolean;
    safeSearch?: boolean;
    files?: boolean;
}
interface Pace {
    requests: number;
    perMs: number;
}
interface ProviderTraits {
    readonly name: string;
    readonly endpoint?: string;
    readonly supports?: ProviderSupports;
    readonly pace?: Pace;
    readonly maxStorageMs?: number;
    readonly site?: string;
    readonly account?: string;
}
interface SearchProvider extends ProviderTraits {
    search(query: SearchQuery, context: ProviderContext): Promise<Hit[]>;
}
interface Store {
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
    info(): Promise<StoreInfo>;
    prune(): Promise<number>;
    clear(): Promise<number>;
    close(): Promise<void>;
    takeWarnings?(): string[];
}
interface EntryOptions {
    keepMs: number | "permanent";
    digest?: Uint8Array;
}
interface StoreInfo {
    location: string;
    bytes: number;
    maxBytes?: number;
}
export { type CallContext as C, type ErrorCode as E, type Freshness as F, type HttpRequest as H, type ProviderTraits as P, type RankedPick as R, type SearchQuery as S, type TimeRange as T, WebfetchError as W, type HttpResponse as a, type ProviderContext as b, type SearchProvider as c, type EntryOptions as d, type ErrorData as e, type Hit as f, type HitList as g, type HitSource as h, type Http as i, type HttpFields as j, type HttpOptions as k, type Pace as l, type PaceState as m, type Pacer as n, type PageFate as o, type ProviderSupports as p, type Searcher as q, type Store as r, type StoreInfo as s, type WebfetchEvent as t, abortError as u, isWebfetchError as v, untilAborted as w, withDeadline as x };
