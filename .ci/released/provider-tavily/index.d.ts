import { SearchProvider } from "../core/index.js";
interface TavilyOptions {
    apiKey?: string;
    endpoint?: string;
}
declare function tavily({ apiKey, endpoint, }?: TavilyOptions): SearchProvider;
export { type TavilyOptions, tavily };
