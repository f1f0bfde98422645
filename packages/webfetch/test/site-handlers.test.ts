import { createReader } from "@webfetch/fetch-extract";
import { createHttp } from "@webfetch/http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { article, serve, servePages } from "#test-support";
import { tracker } from "../../../docs/examples/tracker-site.mjs";
import { handleFetchUrl, MemoryCache } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const FACT = "The Orla lighthouse stands 41 metres tall.";
const USUAL = "The page as any browser gets it.";

const json = (value) => (response) => response.end(JSON.stringify(value));
const saying = (url, text) => ({ url, title: "", blocks: [{ type: "paragraph", text, path: [] }] });
const mine = (read, more = {}) => ({ name: "mine", matches: () => true, read, ...more });

describe("the example site handler", () => {
  async function tickets() {
    const { env, site } = await servePages({
      "/tickets/1": article("Tracker", `<p>${USUAL}</p>`),
      "/tickets/3": article("Tracker", `<p>${USUAL}</p>`),
      "/api/tickets/1": json({ subject: "Height", body: `## Survey\n\n${FACT}` }),
      "/api/tickets/2": json({ attachment: "/files/2.txt" }),
      "/files/2.txt": (response) => response.end("Attached."),
    });
    return { pipeline: pipelineWith(env, { siteHandlers: [tracker(site.url)] }), site };
  }

  it("gives fetch_url a whole page, which is then cached", async () => {
    const { pipeline, site } = await tickets();
    const url = `${site.url}/tickets/1`;
    expect(await handleFetchUrl({ url }, { pipeline })).toContain(`## Survey\n\n${FACT}`);
    expect(await pipeline.read(url)).toMatchObject({ url, title: "Height", cached: true });
    expect(site.requests.map((request) => request.url.pathname)).toEqual(["/api/tickets/1"]);
  });

  it("serves a search's hits", async () => {
    const { pipeline, site } = await tickets();
    const { sources } = await pipeline.search("How tall is the Orla lighthouse?");
    expect(sources).toContainEqual(
      expect.objectContaining({ url: `${site.url}/tickets/1`, title: "Height" }),
    );
  });

  it("names a better address, or declines", async () => {
    const { pipeline, site } = await tickets();
    expect((await pipeline.read(`${site.url}/tickets/2`)).text).toBe("Attached.");
    expect((await pipeline.read(`${site.url}/tickets/3`)).text).toContain(USUAL);
  });
});

describe("a site handler", () => {
  async function readWith(siteHandlers, options = {}) {
    const { env, site } = await servePages({ "/": article("Home", `<p>${USUAL}</p>`) });
    return pipelineWith(env, { siteHandlers, ...options }).read(site.url);
  }

  it("leaves the page to the next one when it declines or its addresses fail", async () => {
    const lost = mine((url) => [`${url}missing`]);
    const last = mine((url) => saying(url.href, FACT));
    expect((await readWith([mine(() => {}), lost, last])).text).toBe(FACT);
    expect((await readWith([lost])).text).toContain(USUAL);
  });

  it("is under the address guard and robots.txt", async () => {
    const other = await serve((_, response) => response.end("Private."));
    const asking = mine((_, { request }) => request({ url: other.url }));
    await expect(readWith([asking])).rejects.toMatchObject({ code: "private_address" });
    expect((await readWith([mine(() => [other.url])])).text).toContain(USUAL);
    expect(other.requests).toEqual([]);

    const closed = await serve((_, response) => response.end("User-agent: *\nDisallow: /"));
    const options = { obeyRobots: true, allowHosts: [closed.host] };
    await expect(
      readWith([mine((_, { request }) => request({ url: closed.url }))], options),
    ).rejects.toMatchObject({ code: "robots_disallowed" });
  });

  it("is given up at the page's deadline", async () => {
    const read = vi.fn(() => new Promise(() => {}));
    await expect(readWith([mine(read)], { pageTimeoutMs: 200 })).rejects.toMatchObject({
      code: "timeout",
    });
    expect(read.mock.calls[0][1].signal.aborted).toBe(true);
  });

  it.each([
    [mine(() => Promise.reject(new Error("No ticket"))), "failed: No ticket."],
    [mine(() => {}, { matches: async () => false }), "returned a promise from matches()"],
    [mine(() => ["file:///notes.txt"]), "named an address that is not a whole http"],
    [mine(() => saying("/here", FACT)), "returned a malformed page: url is not"],
    [mine((url) => ({ url: url.href, title: "" })), "returned a malformed page: blocks is missing"],
  ])("is named when it fails %#", async (handler, problem) => {
    await expect(readWith([handler])).rejects.toMatchObject({
      code: "plugin_failed",
      message: expect.stringContaining(`The site handler mine ${problem}`),
    });
  });

  it("does not show its key in a failure", async () => {
    const leaking = mine(async (url, { request }) => {
      await request({ url: url.href, params: { token: "hunter22" } });
      throw new RangeError("hunter22 was refused");
    });
    await expect(readWith([leaking])).rejects.toThrow("The site handler mine failed: RangeError.");
  });

  it("is refused if it is malformed", async () => {
    await expect(readWith([{ name: "mine" }])).rejects.toMatchObject({ code: "invalid_setting" });
  });

  it("shares no stored page with a pipeline that lacks it", async () => {
    const { env, site } = await servePages({ "/": (response) => response.end(USUAL) });
    const cache = Object.assign(new MemoryCache(), { close: async () => {} });
    const siteHandlers = [mine((url) => saying(url.href, FACT))];
    const texts = [];
    for (const options of [{}, { siteHandlers }, {}])
      texts.push((await pipelineWith(env, { cache, ...options }).read(site.url)).text);
    expect(texts).toEqual([USUAL, FACT, USUAL]);
  });
});

describe("what a site handler fetched", () => {
  // The proxy stands in for the public web, and the same server at its own address is private.
  async function fetched(ask, answer) {
    const web = await serve(({ url }, response) =>
      response.setHeader("cache-control", url.pathname.slice(1)).end(FACT),
    );
    const http = createHttp({
      proxy: { http: web.url },
      lookup: async () => [],
      allowHosts: [web.host],
      hostHeaders: { "wiki.example": { cookie: "session=1" } },
    });
    const handler = mine(
      async (url, { request }) => {
        await request(ask(web));
        return answer(url);
      },
      { matches: ({ pathname }) => pathname === "/ticket" },
    );
    const reader = createReader({ http, siteHandlers: [handler] });
    onTestFinished(() => Promise.all([reader.close(), http.close()]));
    return reader.read("http://open.example/ticket");
  }

  describe.each([
    ["a page", (url) => saying(url.href, FACT)],
    ["a public address", () => ["http://open.example/file"]],
  ])("marks %s", (_, answer) => {
    it.each([
      ["from the public web", () => ({ url: "http://api.example/" }), false, false],
      ["from a private address", (web) => ({ url: web.url }), true, false],
      ["with the operator's headers", () => ({ url: "http://wiki.example/" }), true, false],
      ["under no-store", () => ({ url: "http://api.example/no-store" }), false, true],
      ["with its own key", () => ({ url: "http://api.example/?api_key=k123" }), true, true],
    ])("made %s", async (_, ask, restricted, noStore) => {
      expect(await fetched(ask, answer)).toMatchObject({ restricted, noStore });
    });
  });
});
