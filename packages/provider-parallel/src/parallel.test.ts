import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider, mcpReply, toolText } from "#test-support";
import { parallel } from "./parallel.js";

const ask = (reply, query?, apiKey?) =>
  askProvider((endpoint) => parallel({ apiKey, endpoint }), reply, query);
const hit = {
  url: "https://a.example/",
  title: null,
  publish_date: null,
  excerpts: ["First.", "## More\n\nSecond."],
};
const structured = (...results) => ({ result: { content: [], structuredContent: { results } } });
const results = mcpReply(structured(hit));
const rpcError = (message) => mcpReply({ error: { code: -32603, message } });
const toolError = (text) => mcpReply(toolText(text, { isError: true }));

const errors = {
  "HTTP 429": {
    reply: { status: 429, headers: { "retry-after": "30" } },
    code: "provider_throttled",
    retryAfterMs: 30_000,
  },
  "a bad key": { reply: { status: 401 }, code: "provider_auth" },
  "a JSON-RPC error": { reply: rpcError("Internal error"), code: "provider_failed" },
  "a JSON-RPC error about its limit": {
    reply: rpcError("Rate limit exceeded"),
    code: "provider_throttled",
  },
  "a tool error": { reply: toolError("Search failed"), code: "provider_failed" },
  "a tool error about its limit": {
    reply: toolError("Too many requests"),
    code: "provider_throttled",
  },
  "a tool error beside an empty list": {
    reply: mcpReply(toolText({ results: [] }, { isError: true })),
    code: "provider_failed",
  },
  "prose in place of results": { reply: mcpReply(toolText("Hello")), code: "provider_malformed" },
};

describe("contract", () => {
  const empty = mcpReply(structured());
  for (const { name, run } of providerContract({ create: parallel, results, empty, errors }))
    it(name, run);
});

it("makes one tool call, with the same session each time and the key if there is one", async () => {
  const [keyless, keyed] = [await ask(results), await ask(results, {}, "dummy-key")];
  expect(keyless.requests).toHaveLength(1);
  expect(keyless.requests[0].headers).toMatchObject({
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  });
  expect(keyless.fields).toEqual({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: {
      name: "web_search",
      arguments: {
        objective: "web streams",
        search_queries: ["web streams"],
        session_id: expect.stringMatching(/^[\w-]{32,}$/),
      },
    },
  });
  expect(keyed.fields).toEqual(keyless.fields);
  expect([keyless, keyed].map(({ requests }) => requests[0].headers.authorization)).toEqual([
    undefined,
    "Bearer dummy-key",
  ]);
});

const answer = JSON.stringify({ jsonrpc: "2.0", id: 1, ...structured(hit) });
const progress = JSON.stringify({ jsonrpc: "2.0", method: "notifications/progress" });

it.each([
  ["structured content", results],
  ["a text item", mcpReply(toolText({ results: [hit] }))],
  ["an event stream", mcpReply(structured(hit), "stream")],
  [
    "a stream with a comment, a notification, CRLF and no last blank line",
    { body: `: ping\r\n\r\nid: 1\r\ndata:\r\n\r\ndata: ${progress}\r\n\r\ndata:${answer}` },
  ],
  ["an event of several lines", { body: `data: {\ndata: ${answer.slice(1)}\n\n` }],
])("reads %s, as hits for one person", async (_, reply) => {
  expect(await ask(reply)).toMatchObject({
    hits: [
      { url: hit.url, title: "", snippet: "First.", text: "First.\n\n…\n\n## More\n\nSecond." },
    ],
    personal: true,
  });
});

it("has its hits filtered, and only then cut", async () => {
  const reply = structured(
    { url: "https://other.example/" },
    { url: "https://a.example/old", publish_date: "2020-01-01" },
    { url: "https://a.example/1" },
    { url: "https://a.example/2" },
  );
  const query = { count: 1, includeDomains: ["a.example"], timeRange: "month" };
  expect(await ask(mcpReply(reply), query)).toMatchObject({
    hits: [{ url: "https://a.example/1" }],
    notes: [expect.stringContaining("can't filter by date")],
  });
});
