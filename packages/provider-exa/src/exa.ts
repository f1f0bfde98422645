import {
  defineProvider,
  type HttpResponse,
  optionalKeyHints,
  type ProviderFault,
  type ProviderHit,
  type SearchProvider,
  timeRangeStart,
} from "@webfetch/core";
import { mcpToolRequest, mcpToolResult } from "@webfetch/core/mcp-tool";
import { listOf, optionalText, optionalTexts } from "@webfetch/core/schema";
import * as v from "valibot";

export interface ExaOptions {
  /** Without one, the limits are for each IP address. */
  apiKey?: string;
  endpoint?: string;
}

const Result = v.object({
  url: v.string(),
  title: optionalText,
  publishedDate: optionalText,
  highlights: optionalTexts,
  text: optionalText,
});
const Reply = v.object({ results: listOf(Result) });

/** The default tool answers in labelled lines, which a page's text can imitate. This one in JSON. */
const TOOL = "web_search_advanced_exa";
const MAX_COUNT = 100;
const MAX_HIGHLIGHTS = 2000;
/** The start of the page, for a hit with no highlights. Left unset, whole pages come. */
const MAX_TEXT = 200;

/** The tool exists only if the address names it. */
function withTool(endpoint: string): string {
  const url = new URL(endpoint);
  url.searchParams.set("tools", TOOL);
  return url.href;
}

function diagnose({ status, headers }: HttpResponse): ProviderFault | undefined {
  if (status !== 429) return undefined;
  const untilReset = Number(headers["x-ratelimit-reset"]) - Date.now();
  return {
    code: "provider_throttled",
    // Its own message is a page of advice for MCP clients.
    detail: "",
    retryAfterMs: untilReset > 0 ? untilReset : undefined,
  };
}

function parse(response: HttpResponse): ProviderHit[] | ProviderFault {
  const { data, text, meta, fault } = mcpToolResult(response);
  // This limit looks like a success in every other way.
  if (meta["ai.exa/rateLimited"] === true) return { code: "provider_throttled" };
  if (fault) return fault;
  if (text.startsWith("No search results found")) return [];
  return v.parse(Reply, data).results.map(({ highlights, text: start, publishedDate, ...hit }) => ({
    ...hit,
    snippet: highlights[0] ?? start,
    text: highlights.length > 0 ? highlights : start,
    date: publishedDate,
  }));
}

/** Exa's hosted MCP server, with or without a key. */
export function exa({
  apiKey,
  endpoint = "https://mcp.exa.ai/mcp",
}: ExaOptions = {}): SearchProvider {
  const key = apiKey?.trim();
  return defineProvider({
    name: "exa",
    endpoint,
    secrets: [key],
    supports: { timeRange: true, region: true, safeSearch: true },
    pace: key ? undefined : { requests: 2, perMs: 1000 },
    hints: optionalKeyHints("EXA_API_KEY", key),
    request: ({ query, count, timeRange, region, safeSearch, includeDomains, excludeDomains }) =>
      mcpToolRequest({
        url: withTool(endpoint),
        apiKey: key,
        tool: TOOL,
        input: {
          query,
          numResults: Math.min(count, MAX_COUNT),
          includeDomains,
          excludeDomains,
          startPublishedDate: timeRange && timeRangeStart(timeRange).toISOString(),
          userLocation: region,
          moderation: safeSearch && safeSearch !== "off",
          enableHighlights: true,
          highlightsMaxCharacters: MAX_HIGHLIGHTS,
          textMaxCharacters: MAX_TEXT,
        },
      }),
    diagnose,
    parse,
  });
}
