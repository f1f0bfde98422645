import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider, hasRecordedReplies, needs, recordedReply } from "#test-support";
import { jina } from "./jina.js";

const ask = (reply, query?) =>
  askProvider((endpoint) => jina({ apiKey: "dummy-key", endpoint }), reply, query);
const results = {
  body: {
    code: 200,
    data: [
      { url: "https://a.example/", title: "A", description: "About", date: "Mar 2, 2021" },
      { url: "https://b.example/" },
    ],
  },
};
const failure = (code, status, message) => ({
  status: code,
  body: { data: null, code, status, message },
});
const empty = failure(422, 42206, "No search results available for query x");

describe("contract", () => {
  for (const { name, run } of providerContract({ create: jina, results, empty })) it(name, run);
});

it("asks for JSON without page content, with each site as its own field", async () => {
  const { fields, requests, hits } = await ask(results, {
    count: 30,
    language: "zh-Hant",
    region: "TW",
    includeDomains: ["a.example", "c.example"],
  });
  expect(requests[0].headers).toMatchObject({
    authorization: "Bearer dummy-key",
    accept: "application/json",
    "x-respond-with": "no-content",
  });
  expect(fields).toMatchObject({ q: "web streams", num: "20", gl: "tw", hl: "zh-tw" });
  expect(requests[0].url.searchParams.getAll("site")).toEqual(["a.example", "c.example"]);
  expect(hits).toEqual([
    { url: "https://a.example/", title: "A", snippet: "About", date: "2021-03-02" },
  ]);
});

it("keeps a page's content, if it comes", async () => {
  const data = [{ url: "https://a.example/", description: "About", content: "# Whole" }];
  expect((await ask({ body: { data } })).hits).toMatchObject([
    { snippet: "About", text: "# Whole" },
  ]);
});

it("can't filter by date: old hits go, undated ones stay, and the reply says so", async () => {
  const { hits, notes } = await ask(results, { timeRange: "month" });
  expect(hits.map(({ url }) => url)).toEqual(["https://b.example/"]);
  expect(notes).toEqual([expect.stringContaining("can't filter by date")]);
});

it.each([
  [failure(401, 40102, "Invalid API key"), { code: "provider_auth" }],
  [failure(402, 40203, "Account balance not enough"), { code: "provider_quota", retryable: false }],
  [failure(422, 42206, "Something else went wrong"), { code: "provider_bad_request" }],
  [
    { ...failure(429, 42903, "Per key"), headers: { "retry-after": "42" } },
    { code: "provider_throttled", retryAfterMs: 42_000 },
  ],
  [failure(451, 45102, "Refused"), { code: "provider_forbidden" }],
])("reads %j as %j", async (reply, error) => {
  expect((await ask(reply)).error).toMatchObject(error);
});

needs("the recorded replies", hasRecordedReplies)("recorded replies", () => {
  it("reads the documented example", async () => {
    const { hits } = await ask({ body: recordedReply("jina/search.docs-example.json") });
    expect(hits).toHaveLength(2);
    expect(hits[0]).toMatchObject({
      url: "https://jina.ai/",
      snippet: expect.stringMatching(/^Our frontier/),
    });
  });
});
