import { describe, expect, it, vi } from "vitest";
import {
  article,
  findProgram,
  mcpReply,
  needs,
  sendReply,
  serve,
  startRedis,
  tempFolder,
  toolText,
} from "#test-support";
import { pipelineWith } from "./pipelines.js";

const QUERY = "height of the Orla lighthouse";
const REWORDED = "Orla lighthouse height";
const FACT = "The height of the Orla lighthouse is 41 metres.";
const TEAM = { WEBFETCH_PRIVATE_QUERIES: "on" };

/** Parallel and Keenable, whose one hit is a refused page: its fact comes from the hit or not at all. */
async function setUp() {
  const site = await serve((_, response) =>
    sendReply(response, { status: 403, body: article("No", "") }),
  );
  const hit = {
    url: `${site.url}/orla`,
    title: "Orla",
    excerpts: [FACT],
    snippet: "Orla has a lighthouse.",
  };
  const state = { isDown: false, ready: Promise.resolve() };
  const parallel = await serve(async (_, response) => {
    await state.ready;
    sendReply(response, state.isDown ? { status: 500 } : mcpReply(toolText({ results: [hit] })));
  });
  const keenable = await serve((_, response) => sendReply(response, { body: { results: [hit] } }));
  const settings = {
    WEBFETCH_PROVIDERS: "parallel",
    WEBFETCH_PARALLEL_URL: parallel.url,
    WEBFETCH_KEENABLE_URL: keenable.url,
    WEBFETCH_ALLOW_HOSTS: site.host,
    WEBFETCH_HOME: tempFolder(),
  };
  return { state, parallel, keenable, open: (env = {}) => pipelineWith({ ...settings, ...env }) };
}

async function cachedOnRepeats(pipeline) {
  const flags = [];
  for (const query of [QUERY, QUERY, REWORDED]) flags.push((await pipeline.search(query)).cached);
  return flags;
}

it("keeps Parallel's hits in one person's cache", async () => {
  const { open } = await setUp();
  expect(await cachedOnRepeats(open())).toEqual([false, true, true]);
});

describe("a team's cache", () => {
  it("keeps none of Parallel's hits, even for a personal run on the same file", async () => {
    const { open } = await setUp();
    expect(await cachedOnRepeats(open(TEAM))).toEqual([false, false, false]);
    expect((await open().search(QUERY)).cached).toBe(false);
  });

  it("keeps no list that they were merged into", async () => {
    const { open } = await setUp();
    const fused = open({ ...TEAM, WEBFETCH_PROVIDERS: "keenable,parallel", WEBFETCH_FUSION: "on" });
    expect(await cachedOnRepeats(fused)).toEqual([false, false, false]);
  });

  it("keeps the hits of a provider that answered before Parallel was asked", async () => {
    const { open } = await setUp();
    const team = open({ ...TEAM, WEBFETCH_PROVIDERS: "keenable,parallel" });
    expect(await cachedOnRepeats(team)).toEqual([false, true, true]);
  });

  it("shows none that a personal run left in its file: not repeated, reworded or offline", async () => {
    const { open, state } = await setUp();
    await open().search(QUERY);
    state.isDown = true;
    for (const query of [QUERY, REWORDED])
      await expect(open(TEAM).search(query)).rejects.toMatchObject({ code: "provider_failed" });
    const offline = (env) =>
      open({ ...env, WEBFETCH_OFFLINE: "on" })
        .search(QUERY)
        .then(JSON.stringify, String);
    expect(await offline({})).toContain(FACT);
    expect(await offline(TEAM)).not.toContain(FACT);
  });

  it.each([
    [TEAM, 3],
    [{ ...TEAM, WEBFETCH_CACHE: "off" }, 3],
    [{}, 1],
  ])("with %j, asks Parallel %i times for three callers at once", async (env, times) => {
    const { open, state, parallel } = await setUp();
    const pipeline = open(env);
    state.ready = vi.waitUntil(() => parallel.requests.length > 0, 30_000);
    const results = await Promise.all([1, 2, 3].map(() => pipeline.search(QUERY)));
    expect(results.map(({ sources }) => sources[0].passages)).toEqual(Array(3).fill([FACT]));
    expect(parallel.requests).toHaveLength(times);
  });
});

needs("redis-server", findProgram("redis-server"))("Redis", () => {
  it("is a team's cache with no further setting", async () => {
    const [{ open }, { url }] = await Promise.all([setUp(), startRedis()]);
    expect(await cachedOnRepeats(open({ WEBFETCH_CACHE: url }))).toEqual([false, false, false]);
    const other = open({ WEBFETCH_CACHE: url, WEBFETCH_PROVIDERS: "keenable" });
    expect(await cachedOnRepeats(other)).toEqual([false, true, true]);
  });
});
