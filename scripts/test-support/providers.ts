import { existsSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import type { HitList, SearchProvider, SearchQuery, WebfetchError } from "@webfetch/core";
import type { EngineReply } from "@webfetch/core/testing";
import { callContext } from "./context.js";
import { sharedPath } from "./needs.js";
import { serve } from "./servers.js";

export const hasRecordedReplies = existsSync(sharedPath("providers"));

export const recordedReply = (name: string): string =>
  readFileSync(sharedPath("providers", name), "utf8");

export function sendReply(
  response: ServerResponse,
  { status = 200, headers, body = "" }: EngineReply,
): void {
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
}

interface Exchange extends Partial<HitList> {
  error?: WebfetchError;
  requests: Awaited<ReturnType<typeof serve>>["requests"];
  /** The first request's fields, whether they came in its URL, a form or JSON. */
  fields: Record<string, unknown>;
}

/** One search, through the real client, of a provider whose engine gives `reply`. */
export async function askProvider(
  create: (endpoint: string) => SearchProvider,
  reply: EngineReply,
  query: Partial<SearchQuery> = {},
): Promise<Exchange> {
  const [{ createHttp }, { createSearch }] = await Promise.all([
    import("@webfetch/http"),
    import("@webfetch/search"),
  ]);
  const { url, requests } = await serve((_, response) => sendReply(response, reply));
  // A deadline this short leaves no time to wait out a rate limit and ask again.
  const isThrottled = reply.status === 429;
  const context = callContext(isThrottled ? { deadline: Date.now() + 1900 } : {});
  const outcome = await createSearch({ providers: [create(url)], http: createHttp() })
    .search({ query: "web streams", count: 20, ...query }, context)
    .catch((error: WebfetchError) => ({ error }));
  const { body = "", url: asked } = requests[0] ?? {};
  const fields = body.startsWith("{")
    ? JSON.parse(body)
    : Object.fromEntries(new URLSearchParams(body || asked?.search));
  return { ...outcome, requests, fields };
}

/** A hosted MCP server's answer to a tool call, as plain JSON or as an event stream. */
export function mcpReply(message: object, as: "json" | "stream" = "json"): EngineReply {
  const body = { jsonrpc: "2.0", id: 1, ...message };
  if (as === "json") return { body };
  return {
    headers: { "content-type": "text/event-stream" },
    body: `event: message\ndata: ${JSON.stringify(body)}\n\n`,
  };
}

/** A tool's result of one text item. Anything but a string is written as JSON. */
export function toolText(value: unknown, rest: object = {}): object {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return { result: { content: [{ type: "text", text }], ...rest } };
}
