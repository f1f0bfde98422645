import { WebfetchEvent, TimeRange, Freshness, Page, ErrorData, Hit, WebfetchError, HitList } from "../core/index.js";
interface CallOptions {
    signal?: AbortSignal;
    onEvent?: (event: WebfetchEvent) => void;
}
interface SearchOptions extends CallOptions {
    maxTokens?: number;
    includeDomains?: string[];
    excludeDomains?: string[];
    timeRange?: TimeRange;
    freshness?: Freshness;
    forceFresh?: boolean;
    fullResults?: boolean;
}
interface Source {
    url: string;
    title: string;
    date: string | null;
    passages: string[];
    via?: "snippet" | "browser" | "jina";
}
interface Provenance {
    cached: boolean;
    ageMs?: number;
    stale?: boolean;
}
interface SearchResult extends Provenance {
    query: string;
    providers: string[];
    matchedQuery?: string;
    sources: Source[];
    notes: string[];
}
interface ReadOptions extends CallOptions {
    forceFresh?: boolean;
    sameCopy?: boolean;
}
interface PassageOptions extends CallOptions {
    maxTokens?: number;
}
interface ToolPipeline {
    search(query: string, options?: SearchOptions): Promise<SearchResult>;
    read(url: string, options?: ReadOptions): Promise<Page & Provenance>;
    passages(page: Page, query: string, options?: PassageOptions): Promise<string[]>;
}
type NextCall = (next: {
    url: string;
    section?: string;
    offset: number;
}) => string;
interface ToolOptions extends CallOptions {
    pipeline: ToolPipeline;
    nextCall?: NextCall;
}
type ToolReply = {
    text: string;
    error: ErrorData;
    result?: undefined;
} | {
    text: string;
    error?: undefined;
    result: SearchResult;
};
declare function callTool(name: string, input: unknown, options: ToolOptions): Promise<ToolReply>;
interface OpenAIToolOptions {
    strict?: boolean;
}
interface FunctionDefinition {
    name: string;
    description: string;
    parameters: Record<string, unknown>;
    strict: boolean;
}
interface OpenAIChatTool {
    type: "function";
    function: FunctionDefinition;
}
interface OpenAIResponsesTool extends FunctionDefinition {
    type: "function";
}
interface OpenAIChatMessage {
    tool_calls?: readonly {
        id: string;
        function?: {
            name: string;
            arguments: string;
        };
    }[] | null;
}
interface OpenAIChatResult {
    role: "tool";
    tool_call_id: string;
    content: string;
}
interface OpenAIResponse {
    output: readonly {
        type: string;
    }[];
}
interface OpenAIResponsesResult {
    type: "function_call_output";
    call_id: string;
    output: string;
}
declare function openAIChatTools(options?: OpenAIToolOptions): OpenAIChatTool[];
declare function openAIResponsesTools(options?: OpenAIToolOptions): OpenAIResponsesTool[];
declare function answerOpenAIChat(message: OpenAIChatMessage, options: ToolOptions): Promise<OpenAIChatResult[]>;
declare function answerOpenAIResponse(response: OpenAIResponse, options: ToolOptions): Promise<OpenAIResponsesResult[]>;
interface TextBlock {
    type: "text";
    text: string;
}
interface SearchResultBlock {
    type: "search_result";
    source: string;
    title: string;
    content: TextBlock[];
    citations: {
        enabled: true;
    };
}
declare function toSearchResultBlocks({ text, result }: ToolReply): string | SearchResultBlock[];
interface ToolDefinition {
    name: "web_search" | "fetch_url";
    description: string;
    input_schema: {
        type: "object";
        properties: Record<string, PropertySchema>;
        required: string[];
    };
}
type PropertySchema = {
    type: "string" | "integer" | "boolean" | "array";
    description?: string;
    enum?: string[];
    items?: {
        type: "string";
    };
};
declare const WEB_SEARCH_TOOL: ToolDefinition;
declare const FETCH_URL_TOOL: ToolDefinition;
type JsonSchema = Record<string, unknown>;
interface LooseSchema {
    "~standard": {
        version: 1;
        vendor: string;
        validate(value: unknown): {
            value: unknown;
        };
        jsonSchema: {
            input(): JsonSchema;
            output(): JsonSchema;
        };
    };
}
interface VercelTool {
    description: string;
    inputSchema: LooseSchema;
    execute(input: unknown, call?: {
        abortSignal?: AbortSignal;
    }): Promise<string>;
}
type VercelTools = Record<ToolDefinition["name"], VercelTool>;
declare function vercelTools(options: ToolOptions): VercelTools;
interface Reading {
    hit: Hit;
    page?: Page & Provenance;
    error?: WebfetchError;
}
interface SearchRequest {
    query: string;
    maxTokens: number;
    includeDomains?: string[];
    excludeDomains?: string[];
    timeRange?: TimeRange;
    freshness?: Freshness;
    forceFresh: boolean;
    fullResults: boolean;
}
declare function searchRequest(query: unknown, options: {
    [K in keyof SearchOptions]?: unknown;
}): SearchRequest;
interface Gathered extends Omit<HitList, "hits">, Provenance {
    matchedQuery?: string;
    readings: Reading[];
}
type RankPages = (pages: Page[], budget: {
    maxTokens: number;
    labelCost: (page: Page) => number;
}) => Promise<{
    excerpts: {
        page: Page;
        passages: string[];
    }[];
    weak: boolean;
}>;
declare function composeResult(request: SearchRequest, found: Gathered, rank: RankPages): Promise<SearchResult>;
declare function formatSearch(result: SearchResult, maxTokens: number): string;
export { type CallOptions, FETCH_URL_TOOL, type Gathered, type OpenAIChatMessage, type OpenAIChatResult, type OpenAIResponse, type OpenAIResponsesResult, type PassageOptions, type Provenance, type ReadOptions, type SearchOptions, type SearchRequest, type SearchResult, type Source, type ToolDefinition, type ToolOptions, type ToolPipeline, type ToolReply, type VercelTools, WEB_SEARCH_TOOL, answerOpenAIChat, answerOpenAIResponse, callTool, composeResult, formatSearch, openAIChatTools, openAIResponsesTools, searchRequest, toSearchResultBlocks, vercelTools };
