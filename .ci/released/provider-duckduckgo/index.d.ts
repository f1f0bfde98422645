import { SearchProvider } from "../core/index.js";
interface DuckDuckGoOptions {
    endpoint?: string;
}
declare function duckduckgo({ endpoint, }?: DuckDuckGoOptions): SearchProvider;
export { type DuckDuckGoOptions, duckduckgo };
