import { P as ProviderTraits, S as SearchQuery, H as HttpRequest, a as HttpResponse, E as ErrorCode, b as ProviderContext, c as SearchProvider, C as CallContext } from "./store-shared.js";
export { d as EntryOptions, e as ErrorData, F as Freshness, f as Hit, g as HitList, h as HitSource, i as Http, j as HttpFields, k as HttpOptions, l as Pace, m as PaceState, n as Pacer, o as PageFate, p as ProviderSupports, R as RankedPick, q as Searcher, r as Store, s as StoreInfo, T as TimeRange, W as WebfetchError, t as WebfetchEvent, u as abortError, v as isWebfetchError, w as untilAborted, x as withDeadline } from "./store-shared.js";
import { P as Page } from "./types-shared.js";
export { B as Block, T as Table } from "./types-shared.js";
interface Database {
    exec(sql: string): unknown;
    prepare(sql: string): {
        run(...values: unknown[]): unknown;
        get(...values: unknown[]): unknown;
        all(...values: unknown[]): unknown[];
    };
    transaction(work: () => void): {
        immediate(): void;
    };
    close(): unknown;
}
declare function normalizeDomain(input: string): string | undefined;
interface Embedder {
    readonly id: string;
    embed(texts: string[], options: {
        signal: AbortSignal;
    }): Promise<Float32Array[]>;
}
interface Scorer {
    score(query: string, passages: string[], options: ScoreOptions): Promise<number[]>;
}
interface ScoreOptions {
    signal: AbortSignal;
    deadline: number;
}
interface ProviderHit {
    url: string;
    title?: string | null;
    snippet?: string | null;
    date?: string | null;
}
interface QuerySyntax {
    maxLength?: number;
    maxWords?: number;
    siteOperators?: boolean;
    commandWord?: RegExp;
}
interface ProviderFault {
    code: ErrorCode;
    detail?: string;
    hint?: string;
    retryAfterMs?: number;
}
type Awaitable<T> = T | Promise<T>;
interface DefinitionBase extends ProviderTraits {
    secrets?: readonly (string | undefined)[];
    querySyntax?: QuerySyntax;
}
interface RequestDefinition extends DefinitionBase {
    request(query: SearchQuery): HttpRequest;
    diagnose?(response: HttpResponse): Awaitable<ProviderFault | "empty" | undefined>;
    parse(response: HttpResponse, query: SearchQuery): Awaitable<ProviderHit[] | ProviderFault>;
}
interface SearchDefinition extends DefinitionBase {
    search(query: SearchQuery, context: ProviderContext): Awaitable<ProviderHit[]>;
}
type ProviderDefinition = RequestDefinition | SearchDefinition;
declare function requireKey(provider: string, key: string | undefined, variable: string): string;
declare function defineProvider(definition: ProviderDefinition): SearchProvider;
declare function jsonField(response: HttpResponse, ...path: string[]): unknown;
declare function languageParts(tag: string | undefined): {
    language?: string;
    country?: string;
};
declare function googleLocale(query: SearchQuery): {
    gl?: string;
    hl?: string;
};
interface Validators {
    etag?: string;
    lastModified?: string;
}
interface FetchedPage {
    page: Page;
    validators: Validators;
    noStore: boolean;
    restricted: boolean;
}
interface Reader {
    read(url: string, context: CallContext): Promise<FetchedPage>;
    revalidate(url: string, validators: Validators, context: CallContext): Promise<FetchedPage | "unchanged">;
}
declare function retryAfterMs(headers: HttpResponse["headers"]): number | undefined;
type Slots = <T>(key: string, signal: AbortSignal, work: () => Promise<T>) => Promise<T>;
declare function createSlots(limit: number): Slots;
export { CallContext, type Database, type Embedder, ErrorCode, type FetchedPage, HttpRequest, HttpResponse, Page, ProviderContext, type ProviderDefinition, type ProviderFault, type ProviderHit, type Reader, type ScoreOptions, type Scorer, SearchProvider, SearchQuery, type Validators, createSlots, defineProvider, googleLocale, jsonField, languageParts, normalizeDomain, requireKey, retryAfterMs };
