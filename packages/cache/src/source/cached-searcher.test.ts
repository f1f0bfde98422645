import { WebfetchError } from "@webfetch/core";
import { describe, expect, it, vi } from "vitest";
import { callContext } from "#test-support";
import { gate, hitList, later, setUp } from "../../test/fakes.js";
import { MemoryCache } from "../index.js";

const allFailed = new WebfetchError("all_providers_failed", "Every provider failed.", {
  hint: "-",
});

describe("lifetimes", () => {
  it.each([
    ["realtime", 15],
    ["recent", 7 * 24 * 60],
    ["stable", 90 * 24 * 60],
  ])("keeps %s hits for %i minutes", async (freshness, minutes) => {
    const { search } = setUp();
    await search("owls", { freshness });
    later({ minutes: minutes - 1 });
    const repeat = await search("  Owls ", { freshness });
    expect(repeat).toMatchObject({ from: "cache", freshness });
    expect(Math.round(repeat.ageMs / 60_000)).toBe(minutes - 1);
    later({ minutes: 2 });
    expect(await search("owls", { freshness })).toMatchObject({ from: "provider", ageMs: 0 });
  });

  it("honours a list's own limit, and soon asks again after finding nothing", async () => {
    const { search, searcher } = setUp();
    searcher.search.mockResolvedValueOnce(hitList("file:///a", { maxStorageMs: 0 }));
    searcher.search.mockResolvedValueOnce(hitList("https://a.test/", { maxStorageMs: 900_000 }));
    searcher.search.mockResolvedValueOnce(hitList("", { hits: [] }));
    const from = async () => (await search("owls", { freshness: "stable" })).from;
    expect([await from(), await from(), await from()]).toEqual(["provider", "provider", "cache"]);
    later({ minutes: 16 });
    expect([await from(), await from()]).toEqual(["provider", "cache"]);
    later({ minutes: 16 });
    expect(await from()).toBe("provider");
  });

  it("distrusts hits dated in the future", async () => {
    const { search } = setUp();
    await search("owls");
    later({ days: -1 });
    expect(await search("owls")).toMatchObject({ from: "provider" });
  });

  it("serves expired hits as stale when the providers fail, unless forced", async () => {
    const { search, searcher } = setUp();
    await search("owls");
    later({ days: 100 });
    searcher.search.mockRejectedValue(allFailed);
    const stale = await search("owls");
    expect(stale).toMatchObject({ from: "stale", notes: ["Every provider failed."] });
    expect(Math.round(stale.ageMs / 86_400_000)).toBe(100);
    await expect(search("owls", { forceFresh: true })).rejects.toBe(allFailed);
    await expect(search("larks")).rejects.toBe(allFailed);
  });
});

it.each([
  { timeRange: "year" },
  { language: "de" },
  { region: "DE" },
  { safeSearch: "off" },
  { count: 3 },
  { includeDomains: ["a.test"] },
  { excludeDomains: ["a.test"] },
])("keeps apart a search with %o", async (filter) => {
  const { search } = setUp();
  await search("the population of Peru");
  expect(await search({ query: "Peru population", ...filter })).toMatchObject({ from: "provider" });
});

it("keeps apart the hits of other providers", async () => {
  const { search, store, searcher } = setUp();
  await search("owls");
  const other = setUp({ store, searcher: { ...searcher, id: "other" } });
  expect(await other.search("owls")).toMatchObject({ from: "provider" });
});

describe("shared work", () => {
  async function twoCallers() {
    const { search, searcher } = setUp({ store: undefined });
    const answer = gate();
    searcher.search.mockReturnValueOnce(answer.opened);
    const callers = [new AbortController(), new AbortController()];
    const contexts = callers.map(({ signal }) => callContext({ signal }));
    const results = contexts.map((context) => search("owls", {}, context).catch((error) => error));
    await vi.waitFor(() => expect(searcher.search).toHaveBeenCalledOnce());
    const shared = searcher.search.mock.calls[0][1];
    return { search, searcher, answer, callers, contexts, results, shared };
  }

  it("outlives its first caller, and tells each caller what happens", async () => {
    const { answer, callers, contexts, results, shared } = await twoCallers();
    shared.emit({ type: "warning", message: "both" });
    callers[0].abort();
    expect(await results[0]).toMatchObject({ code: "aborted" });
    expect(shared.signal.aborted).toBe(false);
    shared.emit({ type: "warning", message: "second" });
    answer.open(hitList("https://a.test/"));
    expect(await results[1]).toMatchObject({ from: "provider" });
    expect(contexts.map(({ events }) => events.length)).toEqual([1, 2]);
  });

  it("ends with its last caller, and is not joined after that", async () => {
    const { search, callers, results, shared } = await twoCallers();
    for (const caller of callers) caller.abort();
    await Promise.all(results);
    expect(shared.signal.aborted).toBe(true);
    expect(await search("owls")).toMatchObject({ from: "provider" });
  });

  it("is never joined by force_fresh", async () => {
    const { search, searcher } = await twoCallers();
    await search("owls", { forceFresh: true });
    expect(searcher.search).toHaveBeenCalledTimes(2);
  });

  it("spans the processes of one store", async () => {
    const one = setUp();
    const two = setUp({ store: one.store, searcher: one.searcher });
    const answer = gate();
    one.searcher.search.mockReturnValueOnce(answer.opened);
    const results = Promise.all([one.search("owls"), two.search("owls")]);
    setTimeout(() => answer.open(hitList("https://a.test/")), 50);
    expect((await results).map(({ from }) => from)).toEqual(["provider", "cache"]);
  });

  it("goes ahead within the deadline if a claim is never given up", async () => {
    const store = Object.assign(new MemoryCache(), { claim: async () => false });
    const context = callContext({ deadline: Date.now() + 400 });
    expect(await setUp({ store }).search("owls", {}, context)).toMatchObject({ from: "provider" });
  });
});

it.each([
  ["fails", () => Promise.reject(new Error("disk full"))],
  ["hangs", () => new Promise(() => {})],
  ["returns rubbish", async () => Uint8Array.of(1, 2, 3)],
])("answers, with one warning, when the store %s", async (_, broken) => {
  const store = { get: broken, set: broken, claim: broken, release: broken, delete: broken };
  const { search, read } = setUp({ store });
  const context = callContext();
  expect(await search("owls", {}, context)).toMatchObject({ from: "provider" });
  expect(await read("https://a.test/", {}, context)).toMatchObject({ from: "web" });
  expect(context.events).toEqual([{ type: "warning", message: expect.stringContaining("cache") }]);
});
