export { MemoryCache, SqliteCache } from "@webfetch/cache";
export {
  type Block,
  defineProvider,
  type ErrorCode,
  type Format,
  type FormatInput,
  type Hit,
  isWebfetchError,
  type Page,
  type Picture,
  type Ranker,
  type Scorer,
  type SearchProvider,
  type SiteContext,
  type SiteHandler,
  type SiteResult,
  WebfetchError,
  type WebfetchEvent,
} from "@webfetch/core";
export {
  FETCH_URL_TOOL,
  openAIChatTools,
  openAIResponsesTools,
  type ReadOptions,
  type SearchOptions,
  type SearchResult,
  type SiteOptions,
  type Source,
  type ToolReply,
  toSearchResultBlocks,
  toToolResult,
  WEB_SEARCH_TOOL,
} from "@webfetch/tools";
export { answerOpenAIChat, answerOpenAIResponse, vercelTools } from "./adapters.js";
export { callTool, type HandlerOptions, handleFetchUrl, handleWebSearch } from "./handlers.js";
export { Pipeline, type ReadResult } from "./pipeline.js";
export { loadEnvironment } from "./settings/load-environment.js";
export type { PipelineOptions } from "./settings/resolve.js";
