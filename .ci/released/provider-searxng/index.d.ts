import { SearchProvider } from "../core/index.js";
interface SearxngOptions {
    baseUrl: string | undefined;
}
declare function searxng({ baseUrl }: SearxngOptions): SearchProvider;
export { type SearxngOptions, searxng };
