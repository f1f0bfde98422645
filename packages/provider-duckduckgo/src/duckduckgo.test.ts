import { providerContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { askProvider, hasRecordedReplies, needs, recordedReply } from "#test-support";
import { duckduckgo } from "./duckduckgo.js";

const ask = (reply, query?) => askProvider((endpoint) => duckduckgo({ endpoint }), reply, query);
const wrapped = (url) => `//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&amp;rut=1`;
const result = (href, title, rest = "", kind = "web-result") =>
  `<div class="result ${kind}"><h2><a class='result__a' href="${href}">${title}</a></h2>${rest}</div>`;
const page = (...results) => ({ body: `<div id="links">${results.join("")}</div>` });
const results = page(result("https://a.example/", "A"));
const empty = page('<div class="result web-result result--no-result">Nothing</div>');
const challenge = '<form id="challenge-form" action="//duckduckgo.com/anomaly.js"></form>';

describe("contract", () => {
  const blocked = { status: 202, body: challenge };
  for (const { name, run } of providerContract({ create: duckduckgo, results, empty, blocked }))
    it(name, run);
});

it("posts the site's own form, with an honest User-Agent and none of fetch's headers", async () => {
  const { fields, requests } = await ask(results, {
    timeRange: "week",
    safeSearch: "off",
    region: "GB",
    language: "en",
    includeDomains: ["a.example"],
  });
  expect(fields).toEqual({
    q: "web streams site:a.example",
    b: "",
    kl: "uk-en",
    df: "w",
    kp: "-2",
  });
  expect(requests[0]).toMatchObject({
    method: "POST",
    headers: { accept: "text/html", "accept-language": "en" },
  });
  expect(requests[0].headers["user-agent"]).toContain("webfetch");
  expect(requests[0].headers).not.toHaveProperty("sec-fetch-mode");
});

it.each([
  [{}, "wt-wt"],
  [{ language: "en" }, "wt-wt"],
  [{ language: "ja" }, "jp-jp"],
  [{ language: "pt-PT" }, "pt-pt"],
  [{ language: "zh-Hant" }, "tw-tzh"],
  [{ language: "sl" }, "sl-sl"],
  [{ language: "fr", region: "CH" }, "ch-fr"],
  [{ region: "SA" }, "xa-ar"],
  [{ region: "AQ" }, "wt-wt"],
])("sends %j as region %s", async (query, kl) => {
  expect((await ask(results, query)).fields.kl).toBe(kl);
});

it("quotes bangs, and keeps to 499 characters with the quotes counted", async () => {
  expect((await ask(results, { query: "css !important" })).fields.q).toBe("css '!important'");
  const { fields, notes } = await ask(results, { query: "!a ".repeat(160) });
  expect(fields.q).toHaveLength(499);
  expect(notes).toEqual([expect.stringContaining("too long")]);
});

it("unwraps links once, and drops ads and other schemes", async () => {
  const date =
    '<div class="result__extras__url"><span class="result__icon"></span><span>&nbsp; 2026-03-02T00:00:00.0000000</span></div>';
  const { hits } = await ask(
    page(
      result("https://ad.example/", "Ad", "", "result--ad"),
      result(wrapped("https://duckduckgo.com/y.js?ad=1"), "Wrapped ad"),
      result(wrapped("javascript:alert(1)"), "Script"),
      result(
        wrapped("https://a.example/a%20b?x=1%262"),
        "Back<b>pressure</b>",
        `${date}<a class="result__snippet">A &amp; B</a>`,
      ),
    ),
  );
  expect(hits).toEqual([
    {
      url: "https://a.example/a%20b?x=1%262",
      title: "Backpressure",
      snippet: "A & B",
      date: "2026-03-02",
    },
  ]);
});

it("gives a Lite snippet to the link before it, and none of an ad's to a result", async () => {
  const link = (name, row = "") =>
    `<tr ${row}><td><a class="result-link" href="https://${name}.example/">${name}</a></td></tr>`;
  const snippet = (text) => `<tr><td class="result-snippet">${text}</td></tr>`;
  const body = `<table>${link("a")}${link("ad", 'class="result-sponsored"')}${snippet("Buy")}${link("b")}${snippet("About b")}</table>`;
  expect((await ask({ body })).hits.map((hit) => [hit.title, hit.snippet])).toEqual([
    ["a", ""],
    ["b", "About b"],
  ]);
});

it.each([
  { status: 202 },
  { status: 403 },
  { status: 429 },
  { body: challenge },
  { status: 418, body: '<div data-testid="anomaly-modal"></div>' },
])("takes %j for a block", async (reply) => {
  expect((await ask(reply)).error).toMatchObject({ code: "provider_blocked", retryable: true });
});

it("judges a 202 by its body", async () => {
  expect((await ask({ ...empty, status: 202 })).hits).toEqual([]);
  expect((await ask({ ...results, status: 202 })).hits).toHaveLength(1);
  for (const body of ["<p>Something else</p>", challenge + empty.body])
    expect((await ask({ status: 202, body })).error.code).toBe("provider_blocked");
});

it("is not fooled by results that speak of the challenge", async () => {
  expect(
    (await ask(page(result("https://a.example/", "challenge-form anomaly-modal no-results")))).hits,
  ).toHaveLength(1);
});

it("follows no redirect", async () => {
  const { error, requests } = await ask({ status: 303, headers: { location: "/elsewhere" } });
  expect(error.code).toBe("provider_failed");
  expect(requests).toHaveLength(1);
});

needs("the recorded replies", hasRecordedReplies)("recorded replies", () => {
  const recorded = (name, status = 200) =>
    ask({ status, body: recordedReply(`duckduckgo/${name}.html`) });

  it.each(["html-direct-links", "html-with-ad", "html-wrapped-links", "lite-results"])(
    "%s has ten hits",
    async (name) => {
      const { hits } = await recorded(name);
      expect(hits).toHaveLength(10);
      expect(
        hits.filter((hit) => hit.url.includes("duckduckgo.com") || !hit.title || !hit.snippet),
      ).toEqual([]);
    },
  );

  it("reads dates", async () => {
    expect((await recorded("html-direct-links")).hits.map((hit) => hit.date)).toContain(
      "2025-07-23",
    );
  });

  it.each([
    ["challenge-2026-04", 202],
    ["challenge-2026-04", 200],
    ["challenge-2026-06", 200],
  ])("%s with status %i is a block", async (name, status) => {
    expect((await recorded(name, status)).error.code).toBe("provider_blocked");
  });

  it("reads no results as none", async () => {
    expect((await recorded("html-no-results.reconstructed")).hits).toEqual([]);
  });
});
