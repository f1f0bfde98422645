import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { article, serve, servePages } from "#test-support";
import { archive } from "../../../docs/examples/archive-provider.mjs";
import { leadRanker } from "../../../docs/examples/lead-ranker.mjs";
import { handleFetchUrl, handleWebSearch, Pipeline } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const FACT = "The Orla lighthouse stands 41 metres tall.";
const ORLA = article("Orla", `<p>Ferries leave at noon.</p><p>${FACT}</p>`);

describe("a ranker of one's own", () => {
  async function orla(ranker, options = {}, page = ORLA) {
    const { env, site } = await servePages({ "/orla": page });
    return { pipeline: pipelineWith(env, { ranker, ...options }), url: `${site.url}/orla` };
  }

  it("chooses the passages of both tools, and says when evidence is weak", async () => {
    const { pipeline, url } = await orla(leadRanker);
    const { sources } = await pipeline.search("orla metres");
    expect(sources).toMatchObject([{ url, passages: [FACT] }]);
    expect(await handleFetchUrl({ url, query: "noon" }, { pipeline })).toMatch(/noon\.$/);
    expect(await handleWebSearch({ query: "orla yaks" }, { pipeline })).toContain(
      "[Note] Weak evidence",
    );
  });

  it.each([
    ["once if it has an id and finished", "lead", true, 1],
    ["again if it did not finish", "lead", false, 2],
    ["again if it has no id", undefined, true, 2],
  ])("is asked about an exact repeat %s", async (_, id, finished, calls) => {
    const rank = vi.fn(async (request) => ({ ...(await leadRanker.rank(request)), finished }));
    const { pipeline } = await orla({ id, rank });
    const first = await pipeline.search("orla metres");
    expect((await pipeline.search("orla metres")).sources).toEqual(first.sources);
    expect(rank).toHaveBeenCalledTimes(calls);
  });

  it.each([
    undefined,
    { excerpts: [], confidence: 2 },
    { excerpts: [{ page: { url: "https://example.org" }, passages: ["x"] }], confidence: 1 },
  ])("is named as the cause when it returns %j", async (result) => {
    const { pipeline } = await orla({ rank: async () => result });
    await expect(pipeline.search("orla")).rejects.toThrow(/The ranker returned/);
  });

  it("is refused at once if it can't rank", () => {
    expect(() => new Pipeline({ env: {}, ranker: {} })).toThrow(/option ranker/);
  });

  it("gets what is left of one deadline after fetch_url has read the page", async () => {
    let askedAt: number;
    const page = async (response) => {
      askedAt = Date.now();
      await sleep(50);
      response.setHeader("content-type", "text/html").end(ORLA);
    };
    const rank = vi.fn(leadRanker.rank);
    const { pipeline, url } = await orla({ rank }, { callTimeoutMs: 30_000 }, page);
    await handleFetchUrl({ url, query: "noon" }, { pipeline });
    expect(rank.mock.calls[0][1].deadline).toBeLessThanOrEqual(askedAt + 30_000);
  });
});

describe("a hit that brings its page's text", () => {
  async function search(status) {
    const site = await serve((_, response) =>
      response.writeHead(status, { "content-type": "text/html" }).end(ORLA),
    );
    const copy = "# Orla\n\n## Height\n\nThe Orla lighthouse was 39 metres tall in 1900.";
    const engine = await serve((_, response) =>
      response.end(JSON.stringify([{ link: `${site.url}/orla`, title: "Orla", copy }])),
    );
    const options = { providers: [archive(engine.url)], allowHosts: [site.host] };
    const query = "How tall is the Orla lighthouse?";
    return handleWebSearch({ query }, { pipeline: pipelineWith({}, options) });
  }

  it("stands in for a page that is refused, and is labelled", async () => {
    const reply = await search(403);
    expect(reply).toContain("[Source 1] Orla (search provider's copy, page not read)");
    expect(reply).toContain("# Height\nThe Orla lighthouse was 39 metres");
  });

  it("gives way to the page itself", async () => {
    const reply = await search(200);
    expect(reply).toContain(FACT);
    expect(reply).not.toContain("39 metres");
  });
});
