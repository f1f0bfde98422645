import { Pipeline, ToolReply } from "../webfetch/index.js";
import { McpServer } from "@modelcontextprotocol/server";
declare const WEB_SEARCH_CODER_GUARDRAIL: string;
interface RoleRule {
    guardrail?: string;
    maxSearches?: number;
}
type RolePolicy = Readonly<Record<string, Readonly<RoleRule>>>;
declare const WEB_SEARCH_ROLES: RolePolicy;
type SystemPrompt = string | string[] | {
    type: "custom";
    prompt: string | string[];
    snapshot?: boolean;
} | {
    type: "preset";
    preset: "claude_code";
    append?: string;
    excludeDynamicSections?: boolean;
    snapshot?: boolean;
};
interface WithWebSearchOptions<Server> {
    mcpServers?: Record<string, Server>;
    disallowedTools?: readonly string[];
    systemPrompt?: SystemPrompt;
    role?: string;
    roles?: RolePolicy;
    maxSearches?: number;
    pipeline?: Pipeline;
}
type ServerConfig = {
    type?: "stdio" | "sse" | "http" | "sdk";
} & object;
interface InProcessServer {
    type: "sdk";
    name: string;
    instance: any;
}
interface WebSearchAgentOptions<Server> {
    allowedTools: string[];
    mcpServers: Record<string, Server | InProcessServer>;
    disallowedTools?: string[];
    systemPrompt?: SystemPrompt;
}
declare function withWebSearch<Server extends ServerConfig = never>(tools?: readonly string[], options?: WithWebSearchOptions<Server>): WebSearchAgentOptions<NoInfer<Server>>;
interface ServerOptions {
    pipeline?: Pipeline;
    maxSearches?: number;
    onCall?: (call: {
        tool: string;
        input: unknown;
        reply: ToolReply;
        ms: number;
    }) => void;
}
declare function createServer(options?: ServerOptions): McpServer;
export { type RolePolicy, type ServerOptions, WEB_SEARCH_CODER_GUARDRAIL, WEB_SEARCH_ROLES, type WebSearchAgentOptions, type WithWebSearchOptions, createServer, withWebSearch };
