import { CallContext, Page, Database, SearchProvider } from "../core/index.js";
type Extract = (bytes: Uint8Array, source: {
    url: string;
}, context: CallContext) => Promise<Page>;
interface LocalOptions {
    folders: readonly string[];
    extract: Extract;
    openDatabase?: () => Database | undefined;
}
interface LocalProvider extends SearchProvider {
    update(context: CallContext): Promise<void>;
    close(): void;
}
declare function local({ folders, extract, openDatabase }: LocalOptions): LocalProvider;
export { type LocalOptions, type LocalProvider, local };
