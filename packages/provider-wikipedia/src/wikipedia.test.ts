import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider, callContext } from "#test-support";
import { wikipedia } from "./wikipedia.js";

const ask = (reply, query?) =>
  askProvider((endpoint) => wikipedia({ contact: "me@example.org", endpoint }), reply, query);
const article = {
  title: "AC/DC: Who & why?",
  snippet: '<span class="searchmatch">AC</span>/DC &quot;live&quot;',
  timestamp: "2026-01-01T00:00:00Z",
};
const results = { body: { query: { search: [article] } } };

describe("contract", () => {
  for (const { name, run } of providerContract({
    create: wikipedia,
    results,
    empty: { body: { query: { search: [] } } },
  }))
    it(name, run);
});

it("names the tool and a contact, and builds each article's address", async () => {
  const { fields, requests, hits } = await ask(results, { query: "word ".repeat(80) });
  expect(requests[0].headers["user-agent"]).toBe("webfetch/1.0 (me@example.org)");
  expect(fields).toEqual({
    action: "query",
    list: "search",
    format: "json",
    srlimit: "20",
    srsearch: "word ".repeat(50).trim(),
  });
  expect(hits).toEqual([
    {
      url: `${requests[0].url.origin}/wiki/AC/DC:_Who_%26_why%3F`,
      title: article.title,
      snippet: 'AC/DC "live"',
    },
  ]);
});

it.each([
  [undefined, "en"],
  ["pt-BR", "pt"],
  ["nb", "no"],
  ["evil.example/", "en"],
])("asks the Wikipedia of language %s at %s", async (language, subdomain) => {
  const asked = [];
  const request = async ({ url }) => {
    asked.push(url);
    return { status: 200, headers: {}, json: () => results.body };
  };
  await wikipedia().search(
    { query: "x", count: 1, language },
    { ...callContext(), request, note() {} },
  );
  expect(asked).toEqual([`https://${subdomain}.wikipedia.org/w/api.php`]);
});

it.each([
  [
    { body: { error: { code: "cirrussearch-too-busy-error", info: "Too busy" } } },
    { code: "provider_failed", message: expect.stringContaining("Too busy") },
  ],
  [{ body: { error: { code: "ratelimited" } } }, { code: "provider_throttled" }],
  [
    { status: 403 },
    { code: "provider_forbidden", hint: expect.stringContaining("WEBFETCH_CONTACT") },
  ],
])("reads %j as a failure", async (reply, error) => {
  expect((await ask(reply)).error).toMatchObject(error);
});

it("keeps to ten requests a minute without a contact, and says how to get more", async () => {
  expect(wikipedia({ contact: " " }).pace).toEqual({ requests: 10, perMs: 60_000 });
  expect(wikipedia({ contact: "me@example.org" }).pace).toEqual({ requests: 3, perMs: 1000 });
  const { error } = await askProvider((endpoint) => wikipedia({ endpoint }), { status: 429 });
  expect(error.hint).toContain("WEBFETCH_CONTACT");
});

it("is not sent a query that only other sites could answer", async () => {
  expect(await ask(results, { includeDomains: ["a.example"] })).toMatchObject({
    hits: [],
    requests: [],
    notes: [expect.stringContaining("does not cover")],
  });
});
