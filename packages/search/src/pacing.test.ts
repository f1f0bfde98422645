import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MemoryCache } from "@webfetch/cache";
import { brave } from "@webfetch/provider-brave";
import { duckduckgo } from "@webfetch/provider-duckduckgo";
import { afterEach, describe, expect, it, vi } from "vitest";
import { callContext, repoPath, runNode, tempFolder } from "#test-support";
import { engine, found, HANG, rateLimit, searchWith } from "../test/engines.js";
import { readQuota } from "./quota-headers.js";

const A = "https://a.example/";
const MINUTE = 60_000;
const braveHit = { body: { web: { results: [{ url: A }] } } };
const braveAt = ({ url }, apiKey = "dummy-key") => brave({ apiKey, endpoint: url });
const atOnce = (count, search) =>
  Promise.all(Array.from({ length: count }, (_, call) => search({ query: `q${call}` })));
const skip = (ms) =>
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });

afterEach(() => void vi.useRealTimers());

describe("pace", () => {
  it("queues five calls on a one-a-second quota, and answers them all", async () => {
    const limiter = rateLimit(1, braveHit);
    const lists = await atOnce(5, searchWith([braveAt(await engine("", limiter.reply))]));
    expect(lists.map(({ hits }) => hits.length)).toEqual([1, 1, 1, 1, 1]);
    expect(limiter.refused).toBe(0);
  });

  it("answers them all when only Retry-After tells of the quota", async () => {
    const limiter = rateLimit(1, found(A), { status: 429, headers: { "retry-after": "1" } });
    const lists = await atOnce(5, searchWith([await engine("e", limiter.reply)]));
    expect(lists.map(({ hits }) => hits.length)).toEqual([1, 1, 1, 1, 1]);
    expect(limiter.refused).toBeLessThanOrEqual(4);
  });

  it("draws no 429 with twenty calls from four processes at five a second", async () => {
    const limiter = rateLimit(5, found(A));
    const { url, requests } = await engine("e", limiter.reply);
    const built = (name) =>
      JSON.stringify(pathToFileURL(repoPath("packages", name, "dist/index.js")).href);
    const script = `
      import { SqliteCache } from ${built("cache")};
      import { createHttp } from ${built("http")};
      import { searxng } from ${built("provider-searxng")};
      import { createSearch } from ${built("search")};
      const [baseUrl, path] = process.argv.slice(1);
      const paces = { searxng: { requests: 5, perMs: 1000 } };
      const pacer = new SqliteCache({ path });
      const searcher = createSearch({ providers: [searxng({ baseUrl })], http: createHttp(), pacer, paces });
      const context = { signal: new AbortController().signal, deadline: Date.now() + 40_000, emit() {} };
      const lists = await Promise.all([..."abcde"].map((query) => searcher.search({ query, count: 1 }, context)));
      console.log(lists.flatMap(({ hits }) => hits).length);`;
    const args = ["--input-type=module", "-e", script, url, join(tempFolder(), "cache.db")];
    const runs = await atOnce(4, () => runNode(args));
    expect(runs.map(({ stdout, stderr }) => stdout + stderr)).toEqual(Array(4).fill("5\n"));
    expect([requests.length, limiter.refused]).toEqual([20, 0]);
  });

  it("speeds up to the rate that the headers announce", async () => {
    const headers = {
      "x-ratelimit-limit": "50, 0",
      "x-ratelimit-remaining": "49, 0",
      "x-ratelimit-reset": "1, 99999",
    };
    // At the declared one a second, forty calls would outlast their deadline.
    expect(
      await atOnce(40, searchWith([braveAt(await engine("", { ...braveHit, headers }))])),
    ).toHaveLength(40);
  });

  it("turns to a free provider rather than queue past the deadline", async () => {
    const first = await engine("first", found(A), { pace: { requests: 1, perMs: MINUTE } });
    const search = searchWith([first, await engine("second", found(A))], { hedgeMs: MINUTE });
    expect((await search()).providers).toEqual(["first"]);
    expect((await search()).providers).toEqual(["second"]);
  });

  it("moves on from a turn that is over a second away, which is no failure", async () => {
    const first = await engine("first", found(A), { pace: { requests: 1, perMs: 10_000 } });
    const search = searchWith([first, await engine("second", found(A))], { hedgeMs: MINUTE });
    const context = () => callContext({ deadline: Date.now() + 10 * MINUTE });
    const lists = await atOnce(3, (query) => search(query, context()));
    expect(lists).toEqual(
      ["first", "second", "second"].map((name) => ({
        hits: [expect.anything()],
        providers: [name],
        notes: [],
      })),
    );
  });

  it("waits for a turn that is under a second away", async () => {
    const first = await engine("first", found(A), { pace: { requests: 1, perMs: 200 } });
    const second = await engine("second", found(A));
    const search = searchWith([first, second]);
    await search();
    await search();
    expect([first.requests.length, second.requests.length]).toEqual([2, 0]);
  });

  it("comes back to queue for a busy provider if the others fail", async () => {
    const first = await engine("first", found(A), { pace: { requests: 1, perMs: 1200 } });
    const lists = await atOnce(3, searchWith([first, await engine("second", { status: 500 })]));
    expect(lists.flatMap(({ providers }) => providers)).toEqual(["first", "first", "first"]);
  });

  it("says that a provider was busy if only one site's search answered", async () => {
    const first = await engine("first", found(A), { pace: { requests: 1, perMs: MINUTE } });
    const search = searchWith([first, await engine("wiki", found(A), { site: "a.example" })]);
    await search();
    expect(await search()).toMatchObject({
      notes: ["first was busy; wiki answered."],
      maxStorageMs: 15 * MINUTE,
    });
  });

  it("says when to come back if the queue is longer than the deadline", async () => {
    const search = searchWith([
      await engine("e", found(A), { pace: { requests: 1, perMs: MINUTE } }),
    ]);
    await search();
    await expect(search()).rejects.toMatchObject({
      code: "provider_throttled",
      message: expect.stringMatching(/Retry in \d\d s/),
    });
  });

  it.each([
    ["fails", () => Promise.reject(new Error("disk full"))],
    ["is stuck", HANG],
  ])("keeps the pace in memory if the pacer %s", async (_, updatePace) => {
    const limiter = rateLimit(2, found(A));
    const search = searchWith(
      [await engine("e", limiter.reply, { pace: { requests: 2, perMs: 1000 } })],
      { pacer: { updatePace } },
    );
    const context = callContext();
    await atOnce(3, (query) => search(query, context));
    expect(limiter.refused).toBe(0);
    expect(context.events.filter(({ type }) => type === "warning")).toHaveLength(1);
  });
});

describe("cooldowns", () => {
  it("doubles the cooldown after a block, sends one probe, and forgets once it passes", async () => {
    let reply = { status: 202 };
    const site = await engine("", () => reply);
    const providers = [
      { ...duckduckgo({ endpoint: site.url }), pace: undefined },
      await engine("spare", found(A)),
    ];
    const pacer = new MemoryCache();
    // A new searcher for each call, as with separate runs of the command.
    const search = (query) => searchWith(providers, { pacer, hedgeMs: MINUTE })(query);
    const askedAfter = async (minutes) => {
      skip(minutes * MINUTE);
      const before = site.requests.length;
      await atOnce(4, search);
      return site.requests.length - before;
    };
    expect([await askedAfter(0), await askedAfter(15), await askedAfter(10)]).toEqual([4, 0, 1]);
    expect(await askedAfter(30)).toBe(0);
    reply = { body: '<div class="no-results"></div>' };
    expect([await askedAfter(15), await askedAfter(0)]).toEqual([1, 4]);
  });

  it("honours a long Retry-After, even with no other provider", async () => {
    const only = await engine("e", { status: 429, headers: { "retry-after": "300" } });
    const search = searchWith([only]);
    await expect(search()).rejects.toMatchObject({
      code: "provider_throttled",
      retryAfterMs: 5 * MINUTE,
    });
    skip(4 * MINUTE);
    await expect(search()).rejects.toMatchObject({
      code: "provider_throttled",
      message: expect.stringContaining("cooling down"),
    });
    expect(only.requests).toHaveLength(1);
  });

  it.each([200, 429])(
    "does not retry a monthly quota that a %i shows to be spent, but tries another key",
    async (status) => {
      const headers = {
        "x-ratelimit-limit": "1, 2000",
        "x-ratelimit-remaining": "0, 0",
        "x-ratelimit-reset": "1, 864000",
      };
      const site = await engine("", { ...braveHit, status, headers });
      const pacer = new MemoryCache();
      const search = searchWith([braveAt(site)], { pacer });
      await search().catch(() => {});
      await expect(search()).rejects.toMatchObject({ code: "provider_quota", retryable: false });
      expect(site.requests).toHaveLength(1);
      await searchWith([braveAt(site, "another-key")], { pacer })().catch(() => {});
      expect(site.requests).toHaveLength(2);
    },
  );

  it.each([403, 500])(
    "uses a server as soon as its %i is fixed, if there is no other",
    async (status) => {
      let reply = { status };
      const search = searchWith([await engine("e", () => reply)]);
      for (let call = 0; call < 3; call++) await expect(search()).rejects.toMatchObject({ status });
      reply = found(A);
      expect((await search()).hits).toHaveLength(1);
    },
  );

  it("gives a provider no cooldown for rejecting a query", async () => {
    const first = await engine("first", { status: 400 });
    const search = searchWith([first, await engine("second", found(A))]);
    for (let call = 0; call < 4; call++) await search();
    expect(first.requests).toHaveLength(4);
  });
});

it.each([
  [
    {
      "x-ratelimit-limit": "1, 15000",
      "x-ratelimit-policy": "1;w=1, 15000;w=2592000",
      "x-ratelimit-remaining": "0, 9",
      "x-ratelimit-reset": "1, 500",
    },
    { pace: { requests: 1, perMs: 1000 }, waitMs: 1000 },
  ],
  [
    {
      "x-ratelimit-limit": "50, 0",
      "x-ratelimit-remaining": "3, 0",
      "x-ratelimit-reset": "1, 500",
    },
    { pace: { requests: 50, perMs: 1000 } },
  ],
  [
    { "ratelimit-limit": "100", "ratelimit-remaining": "0", "ratelimit-reset": "7" },
    { waitMs: 7000 },
  ],
  [{ "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1500000000" }, {}],
  [{ "x-ratelimit-limit": "many", "x-ratelimit-remaining": "" }, {}],
])("reads the headers %j", (headers, quota) => {
  expect(readQuota({ status: 200, headers })).toEqual(quota);
});
