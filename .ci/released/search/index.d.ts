import { SearchProvider, Http, Pacer, Pace, Searcher } from "../core/index.js";
interface SearchOptions {
    providers: readonly SearchProvider[];
    http: Http;
    pacer?: Pacer;
    fusion?: boolean;
    paces?: Record<string, Pace>;
    hedgeMs?: number;
    timeoutMs?: number;
}
declare function createSearch(options: SearchOptions): Searcher;
export { type SearchOptions, createSearch };
