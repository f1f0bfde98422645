import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider, hasRecordedReplies, needs, recordedReply } from "#test-support";
import { tavily } from "./tavily.js";

const keyed = (reply, query?) =>
  askProvider((endpoint) => tavily({ apiKey: "dummy-key", endpoint }), reply, query);
const keyless = (reply) => askProvider((endpoint) => tavily({ endpoint }), reply);
const results = {
  body: {
    results: [
      {
        url: "https://a.example/",
        title: "A",
        content: "About",
        published_date: "Mon, 02 Mar 2026 10:00:00 GMT",
      },
    ],
  },
};
const empty = { body: { results: [] } };

describe("contract", () => {
  for (const { name, run } of providerContract({ create: tavily, results, empty })) it(name, run);
});

it("sends the key and every filter", async () => {
  const { fields, requests, hits } = await keyed(results, {
    count: 30,
    timeRange: "year",
    region: "KR",
    language: "ko-KR",
    includeDomains: ["a.example"],
    excludeDomains: ["b.example"],
  });
  expect(requests[0].headers.authorization).toBe("Bearer dummy-key");
  expect(requests[0].headers).not.toHaveProperty("x-tavily-access-mode");
  expect(fields).toEqual({
    query: "web streams",
    max_results: 20,
    search_depth: "basic",
    time_range: "year",
    language: "ko",
    filter_by_language: true,
    country: "south korea",
    include_domains: ["a.example"],
    exclude_domains: ["b.example"],
  });
  expect(hits).toEqual([
    { url: "https://a.example/", title: "A", snippet: "About", text: "About", date: "2026-03-02" },
  ]);
});

it("asks for keyless mode when there is no key", async () => {
  const { headers } = (await keyless(results)).requests[0];
  expect([headers["x-tavily-access-mode"], headers.authorization]).toEqual(["keyless", undefined]);
});

it("takes the whole page for a hit's text, if it comes", async () => {
  const hit = { ...results.body.results[0], raw_content: "# Whole" };
  const { hits, fields } = await keyless({ body: { results: [hit] } });
  expect(hits).toMatchObject([{ snippet: "About", text: "# Whole" }]);
  expect(fields).not.toHaveProperty("filter_by_language");
});

it.each([429, 200])(
  "reads the keyless cap's wait from a %i, and points to a key",
  async (status) => {
    const { error } = await keyless({
      status,
      body: { error: { code: "hourly_cap_reached", message: "Capped", retry_after_seconds: 900 } },
    });
    expect(error).toMatchObject({
      code: "provider_throttled",
      retryAfterMs: 900_000,
      hint: expect.stringContaining("TAVILY_API_KEY"),
    });
  },
);

it.each([
  [400, "provider_bad_request"],
  [401, "provider_auth"],
  [403, "provider_forbidden"],
  [429, "provider_throttled"],
  [432, "provider_quota"],
  [433, "provider_quota"],
])("reads status %i as %s", async (status, code) => {
  expect((await keyed({ status, body: { detail: { error: "Because" } } })).error).toMatchObject({
    code,
    message: expect.stringContaining("Because"),
  });
});

needs("the recorded replies", hasRecordedReplies)("recorded replies", () => {
  it("reads a search", async () => {
    const body = recordedReply("tavily/search.json");
    expect((await keyed({ body })).hits.map(({ title }) => title)).toEqual(
      JSON.parse(body).results.map(({ title }) => title),
    );
  });
});
