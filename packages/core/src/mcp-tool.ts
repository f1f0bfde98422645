// One call of a tool on a hosted MCP server that needs no `initialize`, for providers.
import { createParser } from "eventsource-parser";
import * as v from "valibot";
import type { ErrorCode } from "./errors.js";
import type { HttpRequest, HttpResponse } from "./http.js";
import type { ProviderFault } from "./provider/definition.js";
import { listOf, optionalText } from "./schema.js";

export interface McpToolCall {
  url: string;
  /** Sent as a bearer token. */
  apiKey?: string;
  tool: string;
  input: Record<string, unknown>;
}

export interface McpToolResult {
  /** The structured content, or else the text as JSON. Absent if the text is not JSON. */
  data?: unknown;
  /** The first text item. */
  text: string;
  meta: Record<string, unknown>;
  /** Set if the server or the tool reported an error. */
  fault?: ProviderFault;
}

const Failure = v.object({ error: v.object({ message: optionalText }) });
const Success = v.object({
  result: v.object({
    content: v.fallback(listOf(v.object({ text: v.string() })), []),
    structuredContent: v.optional(v.unknown()),
    isError: v.nullish(v.boolean()),
    _meta: v.nullish(v.record(v.string(), v.unknown())),
  }),
});
const Message = v.union([Failure, Success]);

/** A tool's error has no code, only words, which may quote the status of the API behind it. */
const CAUSES: [RegExp, ErrorCode][] = [
  [/rate.?limit|too many requests|\(429\)/i, "provider_throttled"],
  [/unauthori[sz]ed|invalid api.?key|\(401\)/i, "provider_auth"],
  [/\(402\)/, "provider_quota"],
  [/\((400|422)\)/, "provider_bad_request"],
];

export function mcpToolRequest({ url, apiKey, tool, input }: McpToolCall): HttpRequest {
  return {
    url,
    headers: {
      Accept: "application/json, text/event-stream",
      Authorization: apiKey ? `Bearer ${apiKey}` : undefined,
    },
    json: { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: tool, arguments: input } },
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The answer in a body of plain JSON, or in an event stream, where notifications may come first. */
function answerIn(body: string): unknown {
  const messages = [parseJson(body)];
  // The last event may lack its blank line.
  createParser({ onEvent: ({ data }) => void messages.push(parseJson(data)) }).feed(`${body}\n\n`);
  return messages.find((message) => v.is(Message, message));
}

function faultOf(text: string): ProviderFault {
  const [, code = "provider_failed"] = CAUSES.find(([words]) => words.test(text)) ?? [];
  // Later lines are the server's advice for its own clients.
  return { code, detail: text.trim().split("\n")[0] };
}

/** Reads the reply to `mcpToolRequest`. Throws if it holds no JSON-RPC answer. */
export function mcpToolResult(response: HttpResponse): McpToolResult {
  const message = v.parse(Message, answerIn(response.text()));
  if ("error" in message) {
    const text = message.error.message ?? "";
    return { text, meta: {}, fault: faultOf(text) };
  }
  const { content, structuredContent, isError, _meta } = message.result;
  const text = content[0]?.text ?? "";
  const meta = _meta ?? {};
  if (isError) return { text, meta, fault: faultOf(text) };
  return { text, meta, data: structuredContent ?? parseJson(text) };
}
