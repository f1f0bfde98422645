import { describe, expect, it } from "vitest";
import { findProgram, needs, serve, servePages, startRedis, tempFolder } from "#test-support";
import { later } from "../../cache/test/fakes.js";
import { openCache } from "../src/admin.js";
import { pipelineWith } from "./pipelines.js";

async function siteWith(headers, more = {}) {
  const state = { isDown: false };
  const { site, env } = await servePages({
    "/": (response) => {
      const status = response.req.headers["if-none-match"] ? 304 : 200;
      response
        .writeHead(state.isDown ? 503 : status, { etag: '"1"', ...headers })
        .end(status === 200 ? "The Orla lighthouse keeper is Ida." : undefined);
    },
  });
  const settings = { ...env, WEBFETCH_HOME: tempFolder(), ...more };
  const pages = async () => (await openCache({ env: settings }).info()).pages;
  return { site, state, settings, pages, pipeline: pipelineWith(settings) };
}

describe("Cache-Control", () => {
  it.each([
    [{}, 15],
    [{ "cache-control": "max-age=86400" }, 15],
    [{ "cache-control": 'no-cache="set-cookie"', vary: "accept" }, 15],
    [{ "cache-control": "public, Max-Age=120" }, 2],
    [{ "cache-control": "max-age=600", age: "480" }, 2],
    [{ date: "Thu, 01 Jan 2026 00:00:00 GMT", expires: "Thu, 01 Jan 2026 00:02:00 GMT" }, 2],
    [{ "cache-control": "no-cache, max-age=600" }, 0],
    [{ "cache-control": "max-age=soon" }, 0],
    [{ pragma: "no-cache" }, 0],
    [{ expires: "0" }, 0],
  ])("revalidates a page sent with %j after %i minutes", async (headers, minutes) => {
    const { site, pipeline } = await siteWith(headers);
    later({});
    await pipeline.read(site.url);
    if (minutes > 0) {
      later({ minutes: minutes - 0.1 });
      await pipeline.read(site.url);
      later({ minutes: 0.2 });
    }
    await pipeline.read(site.url, { sameCopy: true });
    expect(site.requests).toHaveLength(1);
    expect((await pipeline.read(site.url)).text).toContain("Ida");
    expect(site.requests.map((each) => each.headers["if-none-match"])).toEqual([undefined, '"1"']);
  });

  it("lets a search reuse a no-cache page, but gives a read no stale copy of it", async () => {
    const { site, state, pipeline } = await siteWith({ "cache-control": "no-cache" });
    await pipeline.search("Orla lighthouse keeper");
    await pipeline.search("Orla lighthouse keeper");
    expect(site.requests).toHaveLength(1);
    state.isDown = true;
    await expect(pipeline.read(site.url)).rejects.toMatchObject({ status: 503 });
  });

  it("stores no page that varies by everything", async () => {
    const { site, pipeline, pages } = await siteWith({ vary: "accept, *" });
    for (const sameCopy of [false, true, false]) await pipeline.read(site.url, { sameCopy });
    expect([site.requests.length, await pages()]).toEqual([2, 0]);
  });

  it("keeps a private page for one user, and from a team that shares the file", async () => {
    const { site, settings, pipeline, pages } = await siteWith({ "cache-control": "private" });
    const team = pipelineWith(settings, { privateQueries: true });
    await team.read(site.url);
    await team.read(site.url, { sameCopy: true });
    expect([site.requests.length, await pages()]).toEqual([1, 0]);
    await pipeline.read(site.url);
    expect(await pipeline.read(site.url)).toMatchObject({ cached: true });
    expect(await team.read(site.url)).toMatchObject({ cached: false });
  });

  needs("redis-server", findProgram("redis-server"))("with Redis", () => {
    it("stores no private page", async () => {
      const redis = { WEBFETCH_CACHE: (await startRedis()).url };
      const { site, pipeline, pages } = await siteWith({ "cache-control": "private" }, redis);
      await pipeline.read(site.url);
      expect(await pages()).toBe(0);
    });
  });
});

describe("429 with Retry-After", () => {
  async function limited(retryAfter, more = {}) {
    const busy = await serve((_, response) => response.writeHead(429, retryAfter).end());
    const other = await serve(({ url }, response) =>
      url.pathname === "/"
        ? response.end("Open.")
        : response.writeHead(302, { location: busy.url }).end(),
    );
    const env = { WEBFETCH_ALLOW_HOSTS: "127.0.0.1", WEBFETCH_HOME: tempFolder(), ...more };
    return { busy, other, env, pipeline: pipelineWith(env) };
  }
  const failureOf = (reading) => reading.catch((error) => error);

  it("leaves the host alone for that long, in every process, and says until when", async () => {
    const { busy, other, env, pipeline } = await limited({ "retry-after": "3600" });
    later({});
    const end = new Date(Date.now() + 3_600_000).toISOString().slice(11, 19);
    await failureOf(pipeline.read(`${other.url}/away`));
    later({ minutes: 59 });
    const second = pipelineWith(env);
    for (const url of [busy.url, `${busy.url}/more`, `${other.url}/away`]) {
      expect(await failureOf(second.read(url, { forceFresh: true }))).toMatchObject({
        code: "rate_limited",
        retryAfterMs: 60_000,
        hint: expect.stringContaining(`${end} UTC`),
      });
    }
    expect(busy.requests).toHaveLength(1);
    expect((await second.read(other.url)).text).toBe("Open.");
    later({ minutes: 1.1 });
    await failureOf(second.read(busy.url));
    expect(busy.requests).toHaveLength(2);
  });

  it.each([
    ["with the cache off", { "retry-after": "3600" }, 1],
    ["unless it names no wait", {}, 2],
  ])("does so %s", async (_, headers, requests) => {
    const { busy, pipeline } = await limited(headers, { WEBFETCH_CACHE: "off" });
    for (const path of ["/a", "/b"]) await failureOf(pipeline.read(busy.url + path));
    expect(busy.requests).toHaveLength(requests);
  });
});

it("takes a part of a page for a failure, and a range that covers it for the page", async () => {
  const sending = (range) => (response) =>
    response.writeHead(206, { "content-range": range }).end("Some text");
  const { site, env } = await servePages({
    "/part": sending("bytes 0-8/90"),
    "/all": sending("bytes 0-8/9"),
  });
  const pipeline = pipelineWith(env);
  await expect(pipeline.read(`${site.url}/part`)).rejects.toThrow("only a part");
  expect((await pipeline.read(`${site.url}/all`)).text).toBe("Some text");
});
