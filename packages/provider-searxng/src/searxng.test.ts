import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider, hasRecordedReplies, needs, recordedReply, serve } from "#test-support";
import { searxng } from "./searxng.js";

const ask = (reply, query?) => askProvider((baseUrl) => searxng({ baseUrl }), reply, query);
const results = {
  body: { results: [{ url: "https://a.example/", title: "A", content: "About" }] },
};
const empty = { body: { results: [], unresponsive_engines: [] } };

describe("contract", () => {
  const create = ({ endpoint, apiKey }) =>
    searxng({ baseUrl: endpoint.replace("//", `//me:${apiKey}@`) });
  for (const { name, run } of providerContract({ create, results, empty })) it(name, run);
});

it("sends every filter, and the headers that the limiter wants", async () => {
  const { fields, requests } = await ask(results, {
    timeRange: "day",
    safeSearch: "off",
    language: "en_US",
  });
  expect(fields).toEqual({
    q: "web streams",
    format: "json",
    time_range: "day",
    safesearch: "0",
    language: "en-US",
  });
  expect(requests[0].headers).toMatchObject({
    accept: "application/json, text/html;q=0.5",
    "accept-language": "en",
    "accept-encoding": expect.stringContaining("gzip"),
  });
});

it.each([
  [{}, undefined],
  [{ language: "zh-Hans" }, "zh-CN"],
  [{ language: "fr", region: "CA" }, "fr-CA"],
  [{ region: "AT" }, "de-AT"],
])("sends %j as language %s", async (query, language) => {
  expect((await ask(results, query)).fields.language).toBe(language);
});

it("quotes the words that the server would act on", async () => {
  expect((await ask(results, { query: "!!g a :de <3 x < y : z" })).fields.q).toBe(
    "'!!g' a ':de' '<3' x < y : z",
  );
});

it.each(["/searx", "/searx/", "/searx/search"])(
  "keeps the sub-path %s, and sends a login as a header",
  async (path) => {
    const create = (url) => searxng({ baseUrl: url.replace("//", "//me:p%40ss@") + path });
    const [{ url, headers }] = (await askProvider(create, results)).requests;
    expect([url.pathname, headers.authorization]).toEqual([
      "/searx/search",
      `Basic ${btoa("me:p@ss")}`,
    ]);
  },
);

it("follows no redirect to another origin", async () => {
  const other = await serve((_, response) => response.end());
  expect((await ask({ status: 302, headers: { location: other.url } })).error.code).toBe(
    "provider_failed",
  );
  expect(other.requests).toEqual([]);
});

it.each([
  [{ status: 403, body: "<h1>Forbidden</h1>" }, "provider_forbidden", /search\.formats/],
  [{ status: 429, body: "Too Many Requests" }, "provider_throttled", /server\.limiter/],
  [{ status: 401 }, "provider_auth", /user:password/],
  [{ status: 400, body: { error: "No query" } }, "provider_bad_request", /No query/],
  [{ body: "<html>Checking your browser</html>" }, "provider_malformed", /web page/],
  [
    {
      body: {
        results: [],
        unresponsive_engines: [
          ["alpha", "CAPTCHA"],
          ["beta", "timeout"],
        ],
      },
    },
    "provider_failed",
    /alpha \(CAPTCHA\), beta \(timeout\)/,
  ],
])("explains %j", async (reply, code, words) => {
  const { error } = await ask(reply);
  expect(error.code).toBe(code);
  expect(`${error.message} ${error.hint}`).toMatch(words);
});

it("uses an infobox when there is nothing else", async () => {
  const infoboxes = [
    { infobox: "Stream", content: "Data.", urls: [{ url: "https://a.example/Stream" }] },
  ];
  expect((await ask({ body: { results: [], infoboxes } })).hits).toEqual([
    { url: "https://a.example/Stream", title: "Stream", snippet: "Data." },
  ]);
});

it.each([undefined, "localhost:8080", "ftp://me:hunter2@host"])(
  "refuses the address %s without quoting it",
  (baseUrl) => {
    expect(() => searxng({ baseUrl })).toThrow(
      expect.objectContaining({
        code: "invalid_setting",
        message: expect.not.stringContaining("hunter2"),
      }),
    );
  },
);

needs("the recorded replies", hasRecordedReplies)("recorded replies", () => {
  const recorded = (name) => ask({ body: recordedReply(`searxng/${name}.json`) });

  it("keeps a snippet's angle brackets, and its date", async () => {
    expect((await recorded("results")).hits[0]).toMatchObject({
      snippet: expect.stringContaining("<T>"),
      date: "2026-03-02",
    });
  });

  it.each([
    ["results", 3],
    ["searx-1.1.0-results", 2],
    ["one-engine-failed", 2],
    ["empty", 0],
    ["searx-1.1.0-empty", 0],
  ])("%s has %i hits", async (name, count) => {
    expect((await recorded(name)).hits).toHaveLength(count);
  });

  it.each(["all-engines-failed", "searx-1.1.0-engine-failed"])("%s is a failure", async (name) => {
    expect((await recorded(name)).error.message).toMatch(/mock.*too many requests/);
  });
});
