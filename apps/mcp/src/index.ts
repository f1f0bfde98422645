export {
  type RolePolicy,
  WEB_SEARCH_CODER_GUARDRAIL,
  WEB_SEARCH_ROLES,
} from "./agent-sdk/roles.js";
export {
  type WebSearchAgentOptions,
  type WithWebSearchOptions,
  withWebSearch,
} from "./agent-sdk/with-web-search.js";
export { createServer, type ServerOptions } from "./create-server.js";
