import { providerContract } from "@webfetch/core/testing";
import { createHttp } from "@webfetch/http";
import { createSearch } from "@webfetch/search";
import { describe, expect, it } from "vitest";
import { askProvider, callContext, sendReply, serve } from "#test-support";
import { keenable } from "./keenable.js";

const ask = (reply, query?, apiKey?) =>
  askProvider((endpoint) => keenable({ apiKey, endpoint }), reply, query);
const hit = {
  url: "https://a.example/",
  title: "A",
  snippet: "# Streams\n\nThey **flow**.",
  description: "",
  published_at: "2026-03-02T10:00:00Z",
  acquired_at: "2026-04-01T00:00:00Z",
};
const results = { body: { results: [hit] } };
const failure = (status, code, fields = {}, headers = {}) => ({
  status,
  headers,
  body: { error: "A title", code, message: "The reason.", fix: "A fix.", ...fields },
});
const throttled = (reply, retryAfterMs) => ({ reply, code: "provider_throttled", retryAfterMs });
const keyOnlySite = failure(429, "public_domain_requires_api_key", { retryable: false });

const errors = {
  "the public limit a second": throttled(failure(429, "public_rate_limit_per_second"), 1000),
  "a key's limit a second": throttled(
    failure(429, "rate_limit_per_second", {}, { "retry-after": "2" }),
    2000,
  ),
  "the hourly limit": throttled(
    failure(429, "public_rate_limit_hourly", {}, { "retry-after": "3600" }),
    3_600_000,
  ),
  "the hourly limit with its wait in the body": throttled(
    failure(429, "public_rate_limit_hourly", { retry_after_seconds: 900 }),
    900_000,
  ),
  "one domain's limit": throttled(failure(429, "public_rate_limit_domain"), 1000),
  "a site that needs a key": { reply: keyOnlySite, code: "provider_bad_request" },
  "a rejected query": { reply: failure(400, "query_rejected"), code: "provider_bad_request" },
  "a bad filter": {
    reply: { status: 400, body: { error: "invalid_filter" } },
    code: "provider_bad_request",
  },
  "a bad key": { reply: failure(401, "invalid_api_key"), code: "provider_auth" },
  "a forbidden key": { reply: failure(403, "credentials_forbidden"), code: "provider_auth" },
  "spent credit": { reply: failure(402, "insufficient_credits"), code: "provider_quota" },
};

describe.each([
  ["with a key", keenable],
  ["without one", ({ endpoint }) => keenable({ endpoint })],
])("contract %s", (_, create) => {
  const empty = { body: { results: [] } };
  for (const { name, run } of providerContract({ create, results, empty, errors })) it(name, run);
});

it("has one endpoint for the public and one for keys, which has no pace", () => {
  expect(keenable({ apiKey: " " })).toMatchObject({
    endpoint: "https://api.keenable.ai/v1/search/public",
    pace: { requests: 10, perMs: 1000 },
  });
  expect(keenable({ apiKey: "dummy-key" })).toMatchObject({
    endpoint: "https://api.keenable.ai/v1/search",
    pace: undefined,
  });
});

it("names itself, turns cards off, and keeps each hit's text as it is written", async () => {
  const { fields, requests, hits } = await ask(results, { safeSearch: "off" });
  expect(requests[0].headers).toMatchObject({
    "x-keenable-title": "webfetch",
    accept: "application/json",
    "content-type": "application/json",
  });
  expect(requests[0].headers).not.toHaveProperty("x-api-key");
  expect(fields).toEqual({
    query: "web streams",
    mode: "pro",
    max_results: 20,
    snippet_max_length: 2000,
    disable_cards: true,
  });
  expect(hits).toEqual([
    {
      url: hit.url,
      title: "A",
      snippet: "# Streams They **flow**.",
      text: hit.snippet,
      date: "2026-03-02",
    },
  ]);
});

it("sends the key and every filter", async () => {
  const query = {
    count: 80,
    timeRange: "week",
    safeSearch: "strict",
    includeDomains: ["https://A.example/docs", "10.0.0.1"],
    excludeDomains: ["*.b.example", "[::1]"],
  };
  const { fields, requests } = await ask(results, query, " dummy-key\n");
  expect(requests[0].headers["x-api-key"]).toBe("dummy-key");
  expect(fields).toMatchObject({
    max_results: 50,
    moderation: "strict",
    include_domains: ["a.example"],
    exclude_domains: ["b.example"],
    published_after: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  });
  expect(Math.floor((Date.now() - Date.parse(fields.published_after)) / 86_400_000)).toBe(7);
});

it("sends nothing that it would refuse", async () => {
  const many = Array.from({ length: 1001 }, (_, at) => `site${at}.example`);
  const { fields } = await ask(results, {
    query: "https://a.example/page",
    safeSearch: "moderate",
    includeDomains: many.slice(0, 51),
    excludeDomains: many,
  });
  expect([fields.moderation, fields.include_domains]).toEqual([undefined, undefined]);
  expect(fields.exclude_domains).toHaveLength(1000);
});

it("shows no half of a number where the text was cut", async () => {
  const snippet = `${"word ".repeat(398)}costs 12500 euros`.slice(0, 2000);
  const { hits } = await ask({ body: { results: [{ ...hit, snippet }] } });
  expect(hits[0].text).toMatch(/word costs …$/);
});

it("waits for the reset that a limit names, and points to the key", async () => {
  const limit = { resets_at: new Date(Date.now() + 600_000).toISOString() };
  const { error } = await ask(failure(429, "public_rate_limit_hourly", { limit }));
  expect(error.message).toMatch(/The reason\. Retry in 10 min/);
  expect(error.hint).toContain("KEENABLE_API_KEY");
});

it("is asked again at once after refusing one site", async () => {
  const replies = [{ ...keyOnlySite, headers: { "retry-after": "1200" } }, results];
  const { url } = await serve((_, response) => sendReply(response, replies.shift()));
  const searcher = createSearch({ providers: [keenable({ endpoint: url })], http: createHttp() });
  const search = () => searcher.search({ query: "q", count: 5 }, callContext());
  await expect(search()).rejects.toMatchObject({ code: "provider_bad_request", retryable: false });
  expect((await search()).hits).toHaveLength(1);
});
