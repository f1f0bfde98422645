import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { askProvider } from "#test-support";
import { normalizeDomain } from "../domains.js";
import { WebfetchError } from "../errors.js";
import { retryAfterMs } from "../retry-after.js";
import { providerContract } from "../testing.js";
import { defineProvider } from "./define-provider.js";
import { hitDate } from "./hit-date.js";
import { queryText } from "./query-text.js";

const KEY = "dummy/key+0123456789";
const ask = (definition, reply = {}) =>
  askProvider((endpoint) => defineProvider({ name: "plug", ...definition(endpoint) }), reply);
const returning = (found) => ask(() => ({ search: () => found }));

it("keeps only hits with a web address, as single printable lines", async () => {
  const { hits } = await returning([
    null,
    { url: "file:///etc/hosts" },
    { url: "javascript:alert(1)" },
    { url: 7 },
    {
      url: "https://me:pw@a.example/a b",
      title: "One\n\u001b[31mtwo\u202e",
      snippet: { not: "text" },
      date: "soon",
    },
  ]);
  expect(hits).toEqual([{ url: "https://a.example/a%20b", title: "One [31mtwo", snippet: "" }]);
});

it.each(
  [undefined, "hits", { results: [] }, [1, 2], [{ link: "https://a.example/" }]].map((found) => [
    found,
  ]),
)("takes %j for a malformed reply", async (found) => {
  expect((await returning(found)).error.code).toBe("provider_malformed");
});

it.each([
  new Error(`no ${KEY}`, { cause: KEY }),
  `no ${encodeURIComponent(KEY)}`,
  new WebfetchError("provider_auth", `no ${KEY}`, { hint: KEY }),
])("masks a declared key in %s", async (thrown) => {
  const { error } = await ask(() => ({ secrets: [KEY], search: () => Promise.reject(thrown) }));
  expect(error.message).toContain("no [redacted]");
  expect(inspect(error)).not.toContain("0123456789");
});

it.each([
  { headers: { Authorization: `Bearer ${KEY}` } },
  { params: { api_key: KEY } },
  { json: { token: KEY } },
])("finds and masks the undeclared key in %j", async (fields) => {
  const definition = (url) => ({
    request: () => ({ url, ...fields }),
    parse: (response) => response.json(),
  });
  const { error } = await ask(definition, {
    status: 401,
    body: { error: `${"x".repeat(345)} ${KEY}` },
  });
  expect(error.message).not.toContain("dummy");
  const { hits } = await ask(definition, { body: [{ url: "https://a.example/", title: KEY }] });
  expect(hits[0].title).toBe("[redacted]");
});

it("shows no key in the provider itself, but tells accounts apart", () => {
  const make = (key) =>
    defineProvider({
      name: "plug",
      endpoint: `https://me:${key}@a.example/?key=${key}&v=2`,
      search: () => [],
    });
  expect(make("first-secret").endpoint).toBe("https://a.example/?v=2");
  expect(inspect(make("first-secret"))).not.toContain("first-secret");
  expect(make("first-secret").account).not.toBe(make("second-secret").account);
});

it.each([
  null,
  {},
  { name: "a\nb", search() {} },
  { name: "a" },
  { name: "a", search() {}, pace: 5 },
  { name: "a", search() {}, maxStorageMs: -1 },
])("refuses the definition %j", (definition) => {
  expect(() => defineProvider(definition)).toThrow(
    expect.objectContaining({ code: "invalid_setting" }),
  );
});

it("leaves out wanted sites unless all of them fit", () => {
  const query = {
    query: "q",
    count: 1,
    includeDomains: ["aaaa.example", "bbbb.example"],
    excludeDomains: ["c.org"],
  };
  expect(queryText(query, { siteOperators: true, maxLength: 60 })).toEqual({
    text: "q -site:c.org",
    cut: false,
  });
});

it("never cuts a query inside a character", () => {
  expect(queryText({ query: "😀".repeat(9), count: 1 }, { maxLength: 5 })).toEqual({
    text: "😀😀",
    cut: true,
  });
});

it.each([
  ["2026-03-02T23:30:00-08:00", "2026-03-02"],
  ["September 9, 2025", "2025-09-09"],
  ["Tue, 9 Sep 2025 01:00:00 GMT", "2025-09-09"],
  ["3 days ago", new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10)],
  ["2 years ago", undefined],
  ["2026-02-30", undefined],
  ["1970-01-01T00:00:00", undefined],
  ["Room 12, 2025", undefined],
])("reads the date %s as %s", (text, date) => {
  expect(hitDate(text)).toBe(date);
});

it.each([
  [" HTTPS://Docs.Python.org/3/ ", "docs.python.org"],
  ["*.a.org", "a.org"],
  ["site:a.org.", "a.org"],
  [".gov", "gov"],
  ["a.org:8080/", "a.org"],
  ["bücher.example", "xn--bcher-kva.example"],
  ["two words", undefined],
  ["/path", undefined],
  ["*", undefined],
  ["", undefined],
])("reads the domain %j as %s", (input, domain) => {
  expect(normalizeDomain(input)).toBe(domain);
});

it("reads Retry-After as seconds or a date", () => {
  const read = (value) => retryAfterMs({ "retry-after": value });
  expect([read("2"), read("-1"), read("soon"), read(undefined)]).toEqual([
    2000,
    undefined,
    undefined,
    undefined,
  ]);
  expect(read(new Date(Date.now() + 60_000).toUTCString())).toBeGreaterThan(50_000);
});

describe("the contract suite", () => {
  async function failedChecks(search) {
    const create = (options) => ({
      name: "careless",
      search: (_, context) => search(options, context),
    });
    const checks = providerContract({
      create,
      results: { body: { results: [{ url: "https://a.example/", title: "", snippet: "" }] } },
      empty: { body: { results: [] } },
    });
    const failed = await Promise.all(
      checks.map(({ name, run }) =>
        run().then(
          () => [],
          () => [name],
        ),
      ),
    );
    return failed.flat().join("; ");
  }

  it("fails a provider that reports every fault as no hits", async () => {
    const failed = await failedChecks(({ endpoint }, { request }) =>
      request({ url: endpoint })
        .then((reply) => reply.json().results ?? [])
        .catch(() => []),
    );
    expect(failed).toMatch(
      /^reports a block.*; reports a malformed.*; stops when its signal fires$/,
    );
  });

  it("fails a provider that repeats its key", async () => {
    const failed = await failedChecks(async ({ endpoint, apiKey }, { request }) => {
      throw new Error((await request({ url: endpoint, params: { apiKey } })).text());
    });
    expect(failed).toContain("shows no key");
  });
});
