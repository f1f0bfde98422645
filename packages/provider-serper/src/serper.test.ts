import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider } from "#test-support";
import { serper } from "./serper.js";

const ask = (reply, query?) =>
  askProvider((endpoint) => serper({ apiKey: "dummy-key", endpoint }), reply, query);
const results = {
  body: {
    organic: [
      { link: "https://a.example/", title: "A", snippet: "About", position: 1, date: "2 Mar 2026" },
    ],
  },
};

describe("contract", () => {
  for (const { name, run } of providerContract({
    create: serper,
    results,
    empty: { body: { organic: [] } },
  }))
    it(name, run);
});

it("sends the key and every filter", async () => {
  const { fields, requests, hits } = await ask(results, {
    timeRange: "month",
    region: "BR",
    language: "pt-BR",
    includeDomains: ["a.example", "b.example"],
  });
  expect(requests[0].headers["x-api-key"]).toBe("dummy-key");
  expect(fields).toEqual({
    q: "web streams (site:a.example OR site:b.example)",
    num: 10,
    tbs: "qdr:m",
    gl: "br",
    hl: "pt",
  });
  expect(hits).toEqual([
    { url: "https://a.example/", title: "A", snippet: "About", date: "2026-03-02" },
  ]);
});

it.each([
  [400, "Not enough credits", "provider_quota"],
  [400, "Missing query", "provider_bad_request"],
  [403, "Unauthorized.", "provider_auth"],
])("reads %i %s as %s", async (status, message, code) => {
  expect((await ask({ status, body: { message, statusCode: status } })).error.code).toBe(code);
});
