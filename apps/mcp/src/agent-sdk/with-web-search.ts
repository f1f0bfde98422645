import { FETCH_URL_TOOL, Pipeline, WEB_SEARCH_TOOL, WebfetchError } from "webfetch";
import { checkProviders } from "webfetch/admin";
import { SERVER_NAME } from "../about.js";
import { type RolePolicy, type RoleRule, ruleFor } from "./roles.js";
import { SharedServer } from "./shared-server.js";
import { appendToPrompt, type SystemPrompt } from "./system-prompt.js";

export interface WithWebSearchOptions<Server> {
  /** The agent's own servers. One of yours named `webfetch` is used in place of ours. */
  mcpServers?: Record<string, Server>;
  /** The agent's own list, which a role without search adds to. */
  disallowedTools?: readonly string[];
  /** The agent's own prompt, which a role's guardrail is added to. */
  systemPrompt?: SystemPrompt;
  /** Gives search only if `roles` lists this role. */
  role?: string;
  /** Default: `WEB_SEARCH_ROLES`. */
  roles?: RolePolicy;
  /** Calls of the two tools together, per connection. Default: the role's limit, if it has one. */
  maxSearches?: number;
  /** Default: one pipeline for the process, made from the environment. */
  pipeline?: Pipeline;
}

/** Spelled out so that the `type` of a server written in place stays a literal. */
type ServerConfig = { type?: "stdio" | "sse" | "http" | "sdk" } & object;

interface InProcessServer {
  type: "sdk";
  name: string;
  // biome-ignore lint/suspicious/noExplicitAny: the Agent SDK names a class with private fields here, which no other type is assignable to; it only calls `connect`.
  instance: any;
}

/** To be spread into the Claude Agent SDK's options. */
export interface WebSearchAgentOptions<Server> {
  allowedTools: string[];
  mcpServers: Record<string, Server | InProcessServer>;
  disallowedTools?: string[];
  systemPrompt?: SystemPrompt;
}

const HOSTED_TOOLS = ["WebSearch", "WebFetch"];
const LOCAL_TOOLS = [WEB_SEARCH_TOOL, FETCH_URL_TOOL].map(
  ({ name }) => `mcp__${SERVER_NAME}__${name}`,
);
const MODES = ["local", "hosted", "off"] as const;

let processPipeline: Pipeline | undefined;
const warned = new Set<string>();

function warnOnce(thrown: unknown): void {
  const { message, hint } = WebfetchError.from(thrown);
  if (!warned.has(message)) console.warn(`webfetch: agents get no web search. ${message} ${hint}`);
  warned.add(message);
}

function readMode(): (typeof MODES)[number] {
  const given = process.env.WEBFETCH_AGENT_SEARCH?.replace(/["'\s]/g, "").toLowerCase() || "local";
  const mode = MODES.find((each) => each === given);
  if (mode) return mode;
  const message = `WEBFETCH_AGENT_SEARCH must be one of ${MODES.join(", ")}.`;
  throw new WebfetchError("invalid_setting", message, { hint: "Correct it, or leave it unset." });
}

function sharedPipeline(): Pipeline {
  if (!processPipeline) checkProviders();
  processPipeline ??= new Pipeline();
  return processPipeline;
}

function inProcessServer(
  pipeline: Pipeline = sharedPipeline(),
  maxSearches?: number,
): InProcessServer {
  const instance = new SharedServer({ pipeline, maxSearches });
  return { type: "sdk", name: SERVER_NAME, instance };
}

function isOurs(server: unknown): boolean {
  return (server as Partial<InProcessServer>).instance instanceof SharedServer;
}

function union(list: readonly string[], more: string[]): string[] {
  return [...list, ...more.filter((name) => !list.includes(name))];
}

function forbid<Server>(agent: WebSearchAgentOptions<Server>): WebSearchAgentOptions<Server> {
  const searchTools = [...HOSTED_TOOLS, ...LOCAL_TOOLS];
  // Also `WebFetch(domain:example.org)` and `mcp__webfetch__*`.
  const allowsSearch = new RegExp(`^(${HOSTED_TOOLS.join("|")}|mcp__${SERVER_NAME})($|\\(|__)`);
  const { [SERVER_NAME]: _search, ...mcpServers } = agent.mcpServers;
  return {
    ...agent,
    allowedTools: agent.allowedTools.filter((name) => !allowsSearch.test(name)),
    // Leaving a tool out of `allowedTools` only makes the agent ask before it uses it.
    disallowedTools: union(agent.disallowedTools ?? [], searchTools),
    mcpServers,
  };
}

function grant<Server>(
  agent: WebSearchAgentOptions<Server>,
  { guardrail, maxSearches }: RoleRule,
  pipeline: Pipeline | undefined,
): WebSearchAgentOptions<Server> {
  const mode = readMode();
  if (mode === "off") return agent;
  const present = agent.mcpServers[SERVER_NAME];
  const needsServer = mode === "local" && (!present || isOurs(present));
  return {
    ...agent,
    allowedTools: union(agent.allowedTools, mode === "local" ? LOCAL_TOOLS : HOSTED_TOOLS),
    mcpServers: needsServer
      ? { ...agent.mcpServers, [SERVER_NAME]: inProcessServer(pipeline, maxSearches) }
      : agent.mcpServers,
    ...(guardrail ? { systemPrompt: appendToPrompt(agent.systemPrompt, guardrail) } : {}),
  };
}

/**
 * Adds web search to an agent of the Claude Agent SDK, as `WEBFETCH_AGENT_SEARCH` says. Its
 * arguments are never changed. If search can't be set up, it warns once and adds nothing.
 */
export function withWebSearch<Server extends ServerConfig = never>(
  tools: readonly string[] = [],
  options: WithWebSearchOptions<Server> = {},
): WebSearchAgentOptions<NoInfer<Server>> {
  const { disallowedTools, systemPrompt } = options;
  const agent: WebSearchAgentOptions<Server> = {
    allowedTools: [...tools],
    mcpServers: { ...options.mcpServers },
    ...(disallowedTools && { disallowedTools: [...disallowedTools] }),
    ...(systemPrompt === undefined ? {} : { systemPrompt }),
  };
  const rule = ruleFor(options.role, options.roles);
  if (!rule) return forbid(agent);
  try {
    const maxSearches = options.maxSearches ?? rule.maxSearches;
    return grant(agent, { ...rule, maxSearches }, options.pipeline);
  } catch (thrown) {
    warnOnce(thrown);
    return agent;
  }
}
