import { SearchProvider } from "../core/index.js";
interface JinaOptions {
    apiKey: string | undefined;
    endpoint?: string;
}
declare function jina({ apiKey, endpoint }: JinaOptions): SearchProvider;
export { type JinaOptions, jina };
