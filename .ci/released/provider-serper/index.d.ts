import { SearchProvider } from "../core/index.js";
interface SerperOptions {
    apiKey: string | undefined;
    endpoint?: string;
}
declare function serper({ apiKey, endpoint, }: SerperOptions): SearchProvider;
export { type SerperOptions, serper };
