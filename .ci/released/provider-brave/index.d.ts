import { SearchProvider } from "../core/index.js";
interface BraveOptions {
    apiKey: string | undefined;
    endpoint?: string;
    maxStorageMs?: number;
}
declare function brave({ apiKey, endpoint, maxStorageMs, }: BraveOptions): SearchProvider;
export { type BraveOptions, brave };
