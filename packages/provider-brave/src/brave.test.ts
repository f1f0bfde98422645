import { providerContract } from "@webfetch/core/testing";
import { createHttp } from "@webfetch/http";
import { createSearch } from "@webfetch/search";
import { describe, expect, it } from "vitest";
import {
  askProvider,
  callContext,
  hasRecordedReplies,
  needs,
  recordedReply,
  sendReply,
  serve,
} from "#test-support";
import { brave } from "./brave.js";

const ask = (reply, query?) =>
  askProvider((endpoint) => brave({ apiKey: " dummy-key\n", endpoint }), reply, query);
const hit = {
  url: "https://a.example/",
  title: "A &amp; B",
  description: "<strong>Vec</strong><T> isn&#x27;t &lt;b&gt;",
  page_age: "2023-11-23T09:26:19",
};
const results = { body: { type: "search", web: { results: [hit] } } };
const empty = { body: { type: "search", query: { original: "x" } } };
const failure = (status, code, meta?) => ({
  status,
  body: { type: "ErrorResponse", error: { status, code, detail: "Because.", meta } },
});

describe("contract", () => {
  for (const { name, run } of providerContract({
    create: brave,
    results,
    empty,
    blocked: failure(429, "RATE_LIMITED"),
  }))
    it(name, run);
});

it("sends the key and every filter, and gives plain text that may be stored for 15 minutes", async () => {
  const { fields, requests, hits, maxStorageMs } = await ask(results, {
    count: 50,
    timeRange: "day",
    region: "DE",
    language: "de",
    safeSearch: "strict",
    excludeDomains: ["b.example"],
  });
  expect(requests[0].headers).toMatchObject({
    "x-subscription-token": "dummy-key",
    accept: "application/json",
  });
  expect(fields).toMatchObject({
    q: "web streams -site:b.example",
    count: "20",
    freshness: "pd",
    country: "DE",
    search_lang: "de",
    safesearch: "strict",
    text_decorations: "false",
    extra_snippets: "true",
  });
  expect(hits).toEqual([
    { url: hit.url, title: "A & B", snippet: "Vec<T> isn't <b>", date: "2023-11-23" },
  ]);
  expect(maxStorageMs).toBe(900_000);
});

it.each([
  ["ja", "jp"],
  ["zh", "zh-hans"],
  ["zh-TW", "zh-hant"],
  ["pt", "pt-br"],
  ["en-GB", "en-gb"],
  ["en-US", "en"],
  ["sw", undefined],
])("spells the language %s as %s, and leaves out an unlisted country", async (language, sent) => {
  const { fields } = await ask(results, { language, region: "IS" });
  expect([fields.search_lang, fields.country]).toEqual([sent, undefined]);
});

it("keeps to 50 words and 400 characters, operators included", async () => {
  const { fields } = await ask(results, {
    query: "word ".repeat(70),
    includeDomains: ["a.example"],
  });
  expect(fields.q).toBe(`${"word ".repeat(49)}site:a.example`);
  expect((await ask(results, { query: "字".repeat(600) })).fields.q).toHaveLength(400);
});

it.each([
  [failure(422, "SUBSCRIPTION_TOKEN_INVALID"), "provider_auth"],
  [failure(422, "VALIDATION"), "provider_bad_request"],
  [failure(429, "RATE_LIMITED", { quota_limit: 0, quota_current: 7 }), "provider_throttled"],
  [failure(429, "RATE_LIMITED", { quota_limit: 2000, quota_current: 2000 }), "provider_quota"],
  [failure(429, "QUOTA_LIMITED"), "provider_quota"],
  [failure(402, "USAGE_LIMIT_EXCEEDED"), "provider_quota"],
  [failure(400, "OPTION_NOT_IN_PLAN"), "provider_forbidden"],
  [{ status: 401 }, "provider_auth"],
  [{ status: 403 }, "provider_forbidden"],
])("reads %j as %s", async (reply, code) => {
  expect((await ask(reply)).error.code).toBe(code);
});

it("does without extra snippets on a plan that lacks them", async () => {
  const { url, requests } = await serve(({ url }, response) =>
    sendReply(
      response,
      url.searchParams.has("extra_snippets") ? failure(400, "OPTION_NOT_IN_PLAN") : results,
    ),
  );
  const providers = [brave({ apiKey: "dummy-key", endpoint: url })];
  const searcher = createSearch({ providers, http: createHttp() });
  for (const query of ["first", "second"])
    expect((await searcher.search({ query, count: 5 }, callContext())).hits).toHaveLength(1);
  expect(requests.map(({ url }) => url.searchParams.has("extra_snippets"))).toEqual([
    true,
    false,
    false,
  ]);
});

it("names the variable when there is no key", () => {
  expect(() => brave({ apiKey: " " })).toThrow(
    expect.objectContaining({
      code: "invalid_setting",
      hint: expect.stringContaining("BRAVE_API_KEY"),
    }),
  );
});

needs("the recorded replies", hasRecordedReplies)("recorded replies", () => {
  it.each(["web-search", "web-search-short"])("%s", async (name) => {
    const body = recordedReply(`brave/${name}.json`);
    const { hits } = await ask({ body });
    expect(hits.map(({ url }) => url)).toEqual(
      JSON.parse(body).web.results.map(({ url }) => new URL(url).href),
    );
    expect(JSON.stringify(hits)).not.toMatch(/<strong>|&#x27;|&quot;/);
  });
});
