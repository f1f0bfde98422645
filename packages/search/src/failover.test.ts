import { WebfetchError } from "@webfetch/core";
import { createHttp } from "@webfetch/http";
import { duckduckgo } from "@webfetch/provider-duckduckgo";
import { searxng } from "@webfetch/provider-searxng";
import { describe, expect, it } from "vitest";
import { callContext, closedPort } from "#test-support";
import { engine, found, HANG, searchWith } from "../test/engines.js";

const A = "https://a.example/";
const B = "https://b.example/";
const urls = ({ hits }) => hits.map(({ url }) => url);

it("asks no second provider when the first answers, even with nothing", async () => {
  const spare = await engine("spare", found(B));
  expect(await searchWith([await engine("first", found(A)), spare])()).toEqual({
    hits: [{ url: A, title: A, snippet: "" }],
    providers: ["first"],
    notes: [],
  });
  expect(await searchWith([await engine("first", found()), spare])()).toEqual({
    hits: [],
    providers: ["first"],
    notes: [],
  });
  expect(spare.requests).toEqual([]);
});

it.each([
  ["blocked", { status: 202 }, "was blocked", 1],
  ["throttled", { status: 429, headers: { "retry-after": "120" } }, "was rate-limited", 1],
  ["hanging", HANG, "was too slow", 2],
  ["malformed", { body: "{" }, "sent an unreadable reply", 2],
])(
  "answers 100 of 100 searches while the first provider is %s, and leaves it alone",
  async (fault, reply, words, asked) => {
    const first = await engine("first", reply);
    const provider =
      fault === "blocked" ? { ...duckduckgo({ endpoint: first.url }), name: "first" } : first;
    const search = searchWith([provider, await engine("second", found(B))], {
      hedgeMs: fault === "hanging" ? 1000 : 10_000,
    });
    for (let call = 0; call < 100; call++) {
      expect(await search()).toMatchObject({
        hits: [{ url: B }],
        providers: ["second"],
        notes: [`first ${words}; second answered.`],
        maxStorageMs: 900_000,
      });
    }
    expect(first.requests).toHaveLength(asked);
  },
);

it("takes a slow provider's hits if they still come first", async () => {
  let secondAsked: () => void;
  const hedged = new Promise<void>((resolve) => {
    secondAsked = resolve;
  });
  const first = await engine("first", () => hedged.then(() => found(A)));
  const second = await engine("second", () => {
    secondAsked();
    return HANG();
  });
  expect(await searchWith([first, second], { hedgeMs: 20 })()).toEqual({
    hits: [expect.objectContaining({ url: A })],
    providers: ["first"],
    notes: [],
  });
});

it.each([
  [
    "throws",
    () => {
      throw new TypeError("oops");
    },
  ],
  ["rejects with nothing", () => Promise.reject()],
  ["hangs and ignores its signal", HANG],
  ["returns rubbish", async () => ({ hits: 3 })],
  ["returns a file", async () => [{ url: "file:///notes.md" }]],
])("loses only the hits of a plugin that %s", async (_, search) => {
  for (const fusion of [false, true]) {
    const list = await searchWith([{ name: "plug", search }, await engine("good", found(B))], {
      hedgeMs: 50,
      fusion,
    })();
    expect(list).toMatchObject({ hits: [{ url: B }], providers: ["good"], maxStorageMs: 900_000 });
  }
});

it("reports each provider as an event", async () => {
  const context = callContext();
  await searchWith([await engine("first", { status: 500 }), await engine("second", found(A, B))])(
    {},
    context,
  );
  expect(context.events).toMatchObject([
    { provider: "first", hits: 0, error: "provider_failed" },
    { provider: "second", hits: 2 },
  ]);
});

it("stops at once when the caller does", async () => {
  const controller = new AbortController();
  const first = await engine("first", () => {
    controller.abort();
    return HANG();
  });
  const second = await engine("second", found(B));
  await expect(
    searchWith([first, second])({}, callContext({ signal: controller.signal })),
  ).rejects.toMatchObject({ code: "aborted" });
  expect(second.requests).toEqual([]);
});

describe("when nobody answers", () => {
  it("throws a lone provider's own error", async () => {
    await expect(searchWith([await engine("searxng", { status: 403 })])()).rejects.toMatchObject({
      code: "provider_forbidden",
      status: 403,
      hint: expect.stringContaining("search.formats"),
    });
  });

  it("lists each cause and when to retry, before the deadline", async () => {
    const blocked = duckduckgo({ endpoint: (await engine("", { status: 202 })).url });
    const search = searchWith([
      blocked,
      await engine("searxng", { status: 429, headers: { "retry-after": "30" } }),
      await engine("slow", HANG),
    ]);
    const error = await search({}, callContext({ deadline: Date.now() + 4000 })).catch(
      (thrown) => thrown,
    );
    expect(error).toMatchObject({ code: "all_providers_failed", retryable: true });
    expect(error.message).toMatch(
      /duckduckgo blocked.*Retry in 20 min\. searxng is limiting.*Retry in 30 s\. slow took longer/,
    );
  });

  it("does not take one site's having nothing for no results", async () => {
    const search = searchWith([
      await engine("web", { status: 500 }),
      await engine("wiki", found(), { site: "wiki.example" }),
    ]);
    await expect(search()).rejects.toMatchObject({
      code: "all_providers_failed",
      message: expect.stringContaining("wiki has nothing"),
    });
  });

  it("never stores an empty list that followed a failure", async () => {
    expect(
      await searchWith([await engine("first", { status: 500 }), await engine("second", found())])(),
    ).toMatchObject({ hits: [], maxStorageMs: 0, notes: ["first failed; second answered."] });
  });

  it("says there is no network, every time, and points to --dir", async () => {
    const http = createHttp({ lookup: () => Promise.reject(new Error("EAI_AGAIN")) });
    const unresolved = searxng({ baseUrl: "http://engine.invalid" });
    const refused = searxng({ baseUrl: `http://127.0.0.1:${await closedPort()}` });
    const offline = { code: "no_network", hint: expect.stringContaining("--dir FOLDER") };
    const both = searchWith([unresolved, refused], { http });
    for (let call = 0; call < 4; call++) await expect(both()).rejects.toMatchObject(offline);
    await expect(searchWith([unresolved], { http })()).rejects.toMatchObject(offline);
    await expect(searchWith([refused], { http })()).rejects.toMatchObject({
      ...offline,
      code: "connection_refused",
    });
  });
});

describe("filters", () => {
  const mixed = found(
    "https://nota.org/",
    "https://docs.a.org/",
    "https://a.org./x",
    "https://old.a.org/",
    "https://a.org.evil.example/",
  );

  it("enforces domains on label boundaries, however they were typed", async () => {
    const list = await searchWith([await engine("e", mixed)])({
      includeDomains: ["https://A.org/"],
      excludeDomains: ["*.old.a.org"],
    });
    expect(urls(list)).toEqual(["https://docs.a.org/", "https://a.org./x"]);
  });

  it("tries the next provider if no hit is left, and says so if none ever is", async () => {
    const search = searchWith([await engine("first", mixed), await engine("second", found(B))]);
    expect(await search({ includeDomains: ["b.example"] })).toMatchObject({
      hits: [{ url: B }],
      providers: ["second"],
    });
    expect((await search({ includeDomains: ["c.example"] })).notes[0]).toBe(
      "None of the hits from first passed the filters.",
    );
  });

  it("refuses what is not a domain", async () => {
    await expect(
      searchWith([await engine("e", mixed)])({ includeDomains: ["two words"] }),
    ).rejects.toMatchObject({ code: "invalid_argument" });
  });

  it("tells the operator once of a setting that a provider ignores", async () => {
    const search = searchWith([await engine("plain", found(A), { supports: {} })]);
    const context = callContext();
    for (let call = 0; call < 2; call++) await search({ safeSearch: "strict" }, context);
    expect(context.events.filter(({ type }) => type === "warning")).toEqual([
      { type: "warning", message: "plain ignores the safe search setting." },
    ]);
  });
});

describe("fusion", () => {
  it("ranks agreement first, with each page once and fetchable as given", async () => {
    const first = await engine(
      "first",
      found(A, "https://www.c.example/p/?utm_source=x&b=%20+&a=1", `${A}#top`),
      { maxStorageMs: 5000 },
    );
    const second = await engine(
      "second",
      found(B, "http://c.example/p?a=1&b=++&fbclid=9", "https://c.example/p?a=2"),
    );
    const list = await searchWith([first, second], { fusion: true })();
    expect(urls(list)).toEqual([
      "https://www.c.example/p/?b=%20+&a=1",
      A,
      B,
      "https://c.example/p?a=2",
    ]);
    expect(list).toMatchObject({ providers: ["first", "second"], notes: [], maxStorageMs: 5000 });
  });

  it("has its own id, as has each endpoint", async () => {
    const [first, second] = [await engine("e", found(A)), await engine("e", found(A))];
    const ids = [
      searchWith([first]),
      searchWith([second]),
      searchWith([first, second]),
      searchWith([first, second], { fusion: true }),
    ].map(({ id }) => id);
    expect(new Set(ids).size).toBe(4);
    expect(searchWith([first]).id).toBe(ids[0]);
  });
});

describe("local files", () => {
  const files = (search) => ({ name: "local", supports: { files: true }, search });

  it("are searched beside the web, and never stored", async () => {
    const list = await searchWith([
      await engine("web", found(A)),
      files(async () => [{ url: "file:///notes.md" }]),
    ])();
    expect(list).toMatchObject({
      hits: [{ url: "file:///notes.md" }, { url: A }],
      providers: ["local", "web"],
      maxStorageMs: 0,
    });
  });

  it("fail with their own error", async () => {
    const error = new WebfetchError("invalid_setting", "The folder /x does not exist.", {
      hint: "Fix it.",
    });
    await expect(searchWith([files(() => Promise.reject(error))])()).rejects.toMatchObject({
      code: error.code,
      message: error.message,
    });
  });
});

it("holds no stall of this process against a provider", async () => {
  let stalls = 2;
  const first = await engine("first", () => {
    if (stalls-- <= 0) return found(A);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
    return HANG();
  });
  const search = searchWith([first, await engine("second", found(B))], { timeoutMs: 1000 });
  expect([urls(await search()), urls(await search())]).toEqual([[B], [B]]);
  expect(urls(await search())).toEqual([A]);
});
