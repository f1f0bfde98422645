import { describe, expect, it, onTestFinished, vi } from "vitest";
import { article, servePages } from "#test-support";
import { handleWebSearch } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const query = "Orla lighthouse keeper";
const KEEPERS = Array.from(
  { length: 200 },
  (_, at) => `<p>Orla lighthouse keeper ${at} stayed ${"very ".repeat(at % 4)}long.</p>`,
).join("");

async function orla(page = article("Orla", KEEPERS), options = {}) {
  const pipeline = pipelineWith((await servePages({ "/orla": page })).env, options);
  const search = async (more = {}) => {
    const ranks = [];
    const onEvent = (event) => event.type === "rank" && ranks.push(event);
    const { sources } = await pipeline.search(query, { onEvent, ...more });
    return { passages: sources[0].passages, ranked: ranks[0].ms > 0, picks: ranks[0].picks };
  };
  return { pipeline, search };
}

describe("a repeated search", () => {
  it("gets the first one's passages and reasons without ranking again", async () => {
    const { search } = await orla();
    const first = await search();
    expect(first.ranked).toBe(true);
    expect(await search()).toEqual({ ...first, ranked: false });
  });

  it("prints the same sources, whole, under its longer first line", async () => {
    const { pipeline } = await orla();
    for (const max_tokens of [400, 401, 402, 403, 800]) {
      const ask = async (force_fresh) =>
        (await handleWebSearch({ query, max_tokens, force_fresh }, { pipeline })).split("\n");
      const [[, ...fresh], [status, ...again]] = [await ask(true), await ask(false)];
      expect(status).toMatch(/^\[Cached/);
      expect(again).toEqual(fresh);
    }
  });

  it("is ranked anew for another budget or for whole lists", async () => {
    const { search } = await orla();
    await search();
    expect((await search({ maxTokens: 200 })).ranked).toBe(true);
    expect((await search({ fullResults: true })).ranked).toBe(true);
  });

  it("follows a page that changed, by whichever call, even within a millisecond", async () => {
    let keeper = "Ida";
    const page = (response) =>
      response
        .setHeader("content-type", "text/plain")
        .end(`The Orla lighthouse keeper is ${keeper}.`);
    const { pipeline, search } = await orla(page);
    const { sources } = await pipeline.search(query);
    keeper = "Jon";
    await pipeline.read(sources[0].url, { forceFresh: true });
    expect((await search()).passages.join()).toContain("Jon");

    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    for (keeper of ["Kit", "Lea"]) {
      expect((await search({ forceFresh: true })).passages.join()).toContain(keeper);
      expect((await search()).passages.join()).toContain(keeper);
    }
  });

  it("asks the caller's own scorer each time", async () => {
    const score = vi.fn(async (_, passages) => passages.map(() => 0));
    const { search } = await orla(undefined, { scorer: { score } });
    await search();
    await search();
    expect(score).toHaveBeenCalledTimes(2);
  });
});
