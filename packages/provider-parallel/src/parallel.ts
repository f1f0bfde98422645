import { randomUUID } from "node:crypto";
import {
  defineProvider,
  type HttpResponse,
  optionalKeyHints,
  type ProviderFault,
  type ProviderHit,
  type SearchProvider,
} from "@webfetch/core";
import { mcpToolRequest, mcpToolResult } from "@webfetch/core/mcp-tool";
import { listOf, optionalText, optionalTexts } from "@webfetch/core/schema";
import * as v from "valibot";

export interface ParallelOptions {
  /** Without one it is free for light use. */
  apiKey?: string;
  endpoint?: string;
}

const Result = v.object({
  url: v.string(),
  title: optionalText,
  publish_date: optionalText,
  excerpts: optionalTexts,
});
const Reply = v.object({ results: listOf(Result) });

/** One for the process, since Parallel is said to count requests by it. */
const SESSION_ID = randomUUID();

function parse(response: HttpResponse): ProviderHit[] | ProviderFault {
  const { data, fault } = mcpToolResult(response);
  if (fault) return fault;
  return v.parse(Reply, data).results.map(({ url, title, publish_date, excerpts }) => ({
    url,
    title,
    snippet: excerpts[0],
    text: excerpts,
    date: publish_date,
  }));
}

/** Parallel's hosted MCP server, with or without a key. It takes no count and no filter. */
export function parallel({
  apiKey,
  endpoint = "https://search.parallel.ai/mcp",
}: ParallelOptions = {}): SearchProvider {
  const key = apiKey?.trim();
  return defineProvider({
    name: "parallel",
    endpoint,
    secrets: [key],
    // Its limit is unpublished.
    pace: key ? undefined : { requests: 5, perMs: 1000 },
    // By its terms, a query's output is for one end customer and is not cached for others.
    personal: true,
    hints: optionalKeyHints("PARALLEL_API_KEY", key),
    request: ({ query }) =>
      mcpToolRequest({
        url: endpoint,
        apiKey: key,
        tool: "web_search",
        input: { objective: query, search_queries: [query], session_id: SESSION_ID },
      }),
    parse,
  });
}
