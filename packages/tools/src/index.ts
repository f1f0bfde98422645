export type { SearchRequest } from "@webfetch/core";
export {
  answerOpenAIChat,
  answerOpenAIResponse,
  type OpenAIChatMessage,
  type OpenAIChatResult,
  type OpenAIResponse,
  type OpenAIResponsesResult,
  openAIChatTools,
  openAIResponsesTools,
} from "./adapters/openai.js";
export { toSearchResultBlocks } from "./adapters/search-results.js";
export { toToolResult } from "./adapters/tool-result.js";
export { type VercelTools, vercelTools } from "./adapters/vercel.js";
export { callTool, type ToolOptions, type ToolReply, textOf } from "./call-tool.js";
export { FETCH_URL_TOOL, type ToolDefinition, WEB_SEARCH_TOOL } from "./definitions.js";
export { composeResult, type Gathered } from "./deprecated.js";
export { formatSearch, REPLY_COSTS } from "./search/format.js";
export { searchRequest } from "./search/request.js";
export { siteRequest } from "./site/request.js";
export type {
  CallOptions,
  PassageOptions,
  PictureOptions,
  Provenance,
  ReadOptions,
  SearchOptions,
  SearchResult,
  SiteOptions,
  Source,
  ToolPipeline,
} from "./types.js";
