import * as _webfetch_core from "../core/index.js";
import { SearchProvider, Store, Pacer, Scorer, WebfetchEvent } from "../core/index.js";
interface Kind<T> {
    expected: string;
    read(value: unknown): T | undefined;
}
interface Setting<T> {
    variable: string;
    kind: Kind<T>;
    about: string;
    default?: T;
}
declare const SETTINGS: {
    providers: Setting<(string | SearchProvider)[]>;
    dirs: Setting<string[]>;
    searxngUrl: Setting<string>;
    braveApiKey: Setting<string>;
    jinaApiKey: Setting<string>;
    tavilyApiKey: Setting<string>;
    serperApiKey: Setting<string>;
    contact: Setting<string>;
    paces: Setting<Record<string, _webfetch_core.Pace>>;
    fusion: Setting<boolean> & {
        default: boolean;
    };
    language: Setting<string>;
    region: Setting<string>;
    safeSearch: Setting<"off" | "moderate" | "strict">;
    hits: Setting<number> & {
        default: number;
    };
    maxQueryLength: Setting<number> & {
        default: number;
    };
    callTimeoutMs: Setting<number> & {
        default: number;
    };
    pageTimeoutMs: Setting<number> & {
        default: number;
    };
    graceMs: Setting<number> & {
        default: number;
    };
    allowHosts: Setting<string[]> & {
        default: string[];
    };
    hostHeaders: Setting<{
        [x: string]: Record<string, string>;
    }>;
    userAgent: Setting<string>;
    connectionsPerHost: Setting<number> & {
        default: number;
    };
    maxRedirects: Setting<number> & {
        default: number;
    };
    maxTextMb: Setting<number> & {
        default: number;
    };
    maxPdfMb: Setting<number> & {
        default: number;
    };
    extractor: Setting<"model" | "readability"> & {
        default: "model" | "readability";
    };
    renderer: Setting<("off" | "browser" | "jina")[]> & {
        default: ("off" | "browser" | "jina")[];
    };
    browserPath: Setting<string>;
    jinaReaderUrl: Setting<string>;
    obeyRobots: Setting<boolean> & {
        default: boolean;
    };
    home: Setting<string>;
    cache: Setting<string | (Store & Partial<Pacer>)>;
    cacheMaxMb: Setting<number> & {
        default: number;
    };
    similarQueries: Setting<boolean> & {
        default: boolean;
    };
    privateQueries: Setting<boolean> & {
        default: boolean;
    };
    braveStorageMs: Setting<number>;
    offline: Setting<boolean> & {
        default: boolean;
    };
    models: Setting<"on" | "off" | "auto"> & {
        default: "on" | "off" | "auto";
    };
    modelDir: Setting<string>;
    modelHubUrl: Setting<string>;
    rerankTimeoutMs: Setting<number> & {
        default: number;
    };
};
type Environment = Record<string, string | undefined>;
type Table = typeof SETTINGS;
type ValueOf<S> = S extends Setting<infer T> ? T : never;
type TableValues = {
    [Name in keyof Table]: ValueOf<Table[Name]> | (Table[Name] extends {
        default: unknown;
    } ? never : undefined);
};
interface PipelineOptions extends Partial<TableValues> {
    env?: Environment;
    endpoints?: Record<string, string>;
    scorer?: Scorer;
    onEvent?: (event: WebfetchEvent) => void;
}
export type { Environment as E, PipelineOptions as P };
