import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider, mcpReply, toolText } from "#test-support";
import { exa } from "./exa.js";

const ask = (reply, query?, apiKey?) =>
  askProvider((endpoint) => exa({ apiKey, endpoint }), reply, query);
const stream = (value, rest?) => mcpReply(toolText(value, rest), "stream");
const hit = {
  url: "https://a.example/",
  title: "A",
  publishedDate: "2026-03-02T00:00:00.000Z",
  highlights: ["The rate limit is 5.", "No search results found here."],
  text: "Skip to content",
};
const results = stream({ results: [hit] });
const LIMIT = "You've hit the free rate limit.\n\nFix: pass ?exaApiKey=YOUR_KEY";
const MARKED = { _meta: { "ai.exa/rateLimited": true } };
const tooMany = (headers) => ({
  status: 429,
  headers: { "x-ratelimit-limit": "0", "x-ratelimit-remaining": "0", ...headers },
  body: { jsonrpc: "2.0", id: null, error: { code: -32000, message: LIMIT } },
});
const toolError = (text, code) => ({ reply: stream(text, { isError: true }), code });

const errors = {
  "a limit as HTTP 429": {
    reply: tooMany({ "retry-after": "40000" }),
    code: "provider_throttled",
    retryAfterMs: 40_000_000,
  },
  "a limit as a tool error": toolError(LIMIT, "provider_throttled"),
  "a limit that looks like success": { reply: stream(LIMIT, MARKED), code: "provider_throttled" },
  "a limit that looks like an empty list": {
    reply: stream({ results: [] }, MARKED),
    code: "provider_throttled",
  },
  "a limit that looks like no results": {
    reply: stream("No search results found.", MARKED),
    code: "provider_throttled",
  },
  "a bad key": toolError("Advanced search error (401): no", "provider_auth"),
  "spent credit": toolError("Advanced search error (402): no", "provider_quota"),
  "a bad argument": toolError("Advanced search error (400): no", "provider_bad_request"),
  "a missing tool": {
    reply: mcpReply({ error: { code: -32602, message: "Tool not found" } }, "stream"),
    code: "provider_failed",
  },
  "the default tool's lines": {
    reply: stream("Title: A\nURL: https://a.example/"),
    code: "provider_malformed",
  },
};

describe("contract", () => {
  const empty = stream({ results: [] });
  for (const { name, run } of providerContract({ create: exa, results, empty, errors }))
    it(name, run);
});

it("names the tool in the address, and sends the key and every filter", async () => {
  const query = {
    count: 200,
    timeRange: "day",
    region: "DE",
    safeSearch: "moderate",
    includeDomains: ["a.example"],
    excludeDomains: ["b.example"],
  };
  const { fields, requests } = await ask(results, query, "dummy-key");
  expect(requests[0].url.search).toBe("?tools=web_search_advanced_exa");
  expect(requests[0].headers.authorization).toBe("Bearer dummy-key");
  expect(fields.params).toEqual({
    name: "web_search_advanced_exa",
    arguments: {
      query: "web streams",
      numResults: 100,
      includeDomains: ["a.example"],
      excludeDomains: ["b.example"],
      startPublishedDate: expect.stringMatching(/^\d{4}-.*Z$/),
      userLocation: "DE",
      moderation: true,
      enableHighlights: true,
      highlightsMaxCharacters: 2000,
      textMaxCharacters: 200,
    },
  });
});

it("names the tool once if the endpoint does too", async () => {
  const create = (url) => exa({ endpoint: `${url}/mcp?tools=web_search_advanced_exa` });
  const { requests } = await askProvider(create, results);
  expect(requests[0].url.search).toBe("?tools=web_search_advanced_exa");
  expect(requests[0].headers).not.toHaveProperty("authorization");
});

it("takes highlights for a hit's text, whatever they say, or else the page's start", async () => {
  const { hits } = await ask(
    stream({ results: [hit, { url: "https://b.example/", title: null, text: "Start" }] }),
  );
  expect(hits).toEqual([
    {
      url: hit.url,
      title: "A",
      date: "2026-03-02",
      snippet: hit.highlights[0],
      text: hit.highlights.join("\n\n…\n\n"),
    },
    { url: "https://b.example/", title: "", snippet: "Start", text: "Start" },
  ]);
});

it("reads its sentence for no results", async () => {
  expect((await ask(stream("No search results found. Try again."))).hits).toEqual([]);
});

it("reads a reset in epoch milliseconds, and points to our own setting", async () => {
  const { error } = await ask(tooMany({ "x-ratelimit-reset": String(Date.now() + 5 * 3_600_000) }));
  expect(error.message).toBe("exa is limiting the rate of searches (HTTP 429). Retry in 5 h.");
  expect(error.hint).toContain("EXA_API_KEY");
});
