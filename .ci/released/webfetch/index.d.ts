export { MemoryCache, SqliteCache } from "../cache/index.js";
import { Page } from "../core/index.js";
export { ErrorCode, Hit, Page, Scorer, SearchProvider, WebfetchError, WebfetchEvent, defineProvider, isWebfetchError } from "../core/index.js";
import * as tools from "../tools/index.js";
import { ToolOptions, ToolReply, ToolPipeline, SearchOptions, SearchResult, ReadOptions, Provenance, CallOptions, PassageOptions } from "../tools/index.js";
export { FETCH_URL_TOOL, ReadOptions, SearchOptions, SearchResult, Source, ToolReply, WEB_SEARCH_TOOL, openAIChatTools, openAIResponsesTools, toSearchResultBlocks } from "../tools/index.js";
import { P as PipelineOptions, E as Environment } from "./resolve-shared.js";
type HandlerOptions = Partial<ToolOptions>;
declare function callTool(name: string, input: unknown, options?: HandlerOptions): Promise<ToolReply>;
declare function handleWebSearch(input: unknown, options?: HandlerOptions): Promise<string>;
declare function handleFetchUrl(input: unknown, options?: HandlerOptions): Promise<string>;
declare function answerOpenAIChat(message: tools.OpenAIChatMessage, options?: HandlerOptions): Promise<tools.OpenAIChatResult[]>;
declare function answerOpenAIResponse(response: tools.OpenAIResponse, options?: HandlerOptions): Promise<tools.OpenAIResponsesResult[]>;
declare function vercelTools(options?: HandlerOptions): tools.VercelTools;
interface DocumentOrigin {
    url: string;
    contentType?: string;
}
interface ReadResult extends Page, Provenance {
    readonly markdown: string;
    readonly text: string;
}
interface ExtractOptions extends CallOptions, DocumentOrigin {
}
declare class Pipeline implements ToolPipeline {
    #private;
    constructor(options?: PipelineOptions);
    search(query: string, options?: SearchOptions): Promise<SearchResult>;
    read(url: string | URL, options?: ReadOptions): Promise<ReadResult>;
    extract(document: Uint8Array | string, options: ExtractOptions): Promise<ReadResult>;
    passages(page: Page, query: string, options?: PassageOptions): Promise<string[]>;
    close(): Promise<void>;
}
interface LoadedEnvironment {
    env: Environment;
    notes: string[];
}
declare function loadEnvironment({ config, }?: {
    config?: string;
}): Promise<LoadedEnvironment>;
export { type HandlerOptions, Pipeline, PipelineOptions, type ReadResult, answerOpenAIChat, answerOpenAIResponse, callTool, handleFetchUrl, handleWebSearch, loadEnvironment, vercelTools };
