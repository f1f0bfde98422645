import { describe, expect, it, onTestFinished, vi } from "vitest";
import { article, cleanEnv, repoPath, runNode, servePages, serveSmallWeb } from "#test-support";
import { handleFetchUrl, handleWebSearch, MemoryCache } from "../src/index.js";
import { Pool } from "../src/pool/pool.js";
import { pooledRanker } from "../src/pool/pooled-ranker.js";
import { resolveSettings } from "../src/settings/resolve.js";
import { pipelineWith } from "./pipelines.js";

const steps = Array.from(
  { length: 30 },
  (_, at) =>
    `<li>Turn valve ${at + 1} of the boiler a quarter, and wait for the gauge to settle.</li>`,
);
const PAGES = {
  "/bleed": article("Boilers", `<h2 id="bleed">Bleeding the boiler</h2><ol>${steps.join("")}</ol>`),
  "/sizes": article(
    "Boiler sizes",
    "<table><tr><th>Boiler</th><th>Litres</th></tr><tr><td>Wren</td><td>80</td></tr></table>",
  ),
};

describe("threads", () => {
  it("give the replies that the calling thread gives", async () => {
    const { env, site } = await servePages(PAGES);
    const replies = async (options) => {
      const warnings = [];
      const onEvent = (event) => event.type === "warning" && warnings.push(event.message);
      const call = { pipeline: pipelineWith(env, { ...options, onEvent }) };
      return [
        await handleWebSearch({ query: "how to bleed the boiler", max_tokens: 250 }, call),
        await handleWebSearch({ query: "Fluke 87V battery life", force_fresh: true }, call),
        await handleFetchUrl({ url: `${site.url}/sizes`, query: "Wren", force_fresh: true }, call),
        warnings,
      ];
    };
    const inPlace = await replies({ threads: 0 });
    expect(inPlace[0]).toContain("Turn valve 1 ");
    expect(await replies({ longLived: true })).toEqual(inPlace);
  });

  it("ask the one scorer, and report its failure", async () => {
    const pool = new Pool(resolveSettings({ env: {}, longLived: true }));
    onTestFinished(() => pool.close());
    const pages = ["A kettle holds water.", "A kettle holds two litres of water."].map(
      (text, at) => ({
        url: `https://example.org/${at}`,
        title: "",
        blocks: [{ type: "paragraph", text, path: [] }],
      }),
    );
    const emit = vi.fn();
    const rankWith = (score) =>
      pooledRanker(pool, { score }, 30_000).rank(
        { query: "kettle water", pages, maxTokens: 400, labelCost: () => 5, wholeLists: false },
        { signal: new AbortController().signal, deadline: Date.now() + 60_000, emit },
      );
    for (const page of pages) {
      const liking = async (_, texts) =>
        texts.map((text) => (text === page.blocks[0].text ? 20 : -20));
      expect((await rankWith(liking)).excerpts[0].page).toBe(page);
    }
    const failing = () => Promise.reject(new Error("No memory."));
    expect(await rankWith(failing)).toMatchObject({ reranked: false, finished: false });
    expect(emit.mock.calls[0][0].message).toContain("No memory.");
  });

  it("don't let later jobs overtake a large one that waits for another", async () => {
    const pool = new Pool(resolveSettings({ env: {}, longLived: true, threads: 1 }));
    onTestFinished(() => pool.close());
    const page = { url: "https://example.org/", title: "", blocks: [] };
    const sizes = [2e6, 2e6, ...Array(20).fill(1)];
    const done = [];
    await Promise.all(
      sizes.map((size, at) => pool.run("pack", { page }, { size }).then(() => done.push(at))),
    );
    expect(done.indexOf(1)).toBeLessThan(10);
  });

  it.each([
    ["do not start for one search", "{}", false],
    ["start for a server, and don't keep it alive", "{ longLived: true }", true],
  ])("%s", async (_, options, isStarted) => {
    const web = await serveSmallWeb();
    const script = `
      import { Pipeline } from ${JSON.stringify(repoPath("packages/webfetch/dist/index.js"))};
      let threads = 0;
      process.on("worker", () => threads++);
      const { sources } = await new Pipeline(${options}).search(${JSON.stringify(web.question)});
      console.log(JSON.stringify([sources[0].url, threads > 0]));`;
    const { stdout } = await runNode(["--input-type=module", "-e", script], {
      env: cleanEnv(web.env),
    });
    expect(JSON.parse(stdout)).toEqual([web.answerUrl, isStarted]);
  });
});

describe("storing", () => {
  it.each([{ longLived: true }, {}])(
    "holds up no reply, and closing waits: %o",
    async (options) => {
      const web = await serveSmallWeb();
      const cache = new MemoryCache();
      const set = cache.set.bind(cache);
      const held = [];
      cache.set = (key, value, entry) =>
        entry.digest && key.startsWith("page")
          ? new Promise((resolve) => held.push(() => resolve(set(key, value, entry))))
          : set(key, value, entry);
      const pipeline = pipelineWith(web.env, { ...options, cache, threads: 0 });
      await pipeline.search(web.question);
      const asked = web.requests.length;

      const page = await pipeline.read(web.answerUrl);
      expect(page.cached).toBe(true);
      page.blocks.length = 0;
      await vi.waitUntil(() => held.length === 2);
      const closing = pipeline.close();
      for (const write of held) write();
      await closing;

      const later = await pipelineWith(web.env, { cache }).search(web.question);
      expect(later.sources[0].passages.join(" ")).toContain(web.answer);
      expect(web.requests).toHaveLength(asked);
    },
  );

  it.each([
    ["exits at once", "{}", "process.exit()"],
    ["ends without closing", "{ longLived: true }", ""],
  ])("loses nothing of a script that %s", async (_, options, ending) => {
    const web = await serveSmallWeb();
    const env = cleanEnv(web.env);
    const script = `
      import { Pipeline } from ${JSON.stringify(repoPath("packages/webfetch/dist/index.js"))};
      await new Pipeline(${options}).search(${JSON.stringify(web.question)});
      ${ending}`;
    await runNode(["--input-type=module", "-e", script], { env });
    const page = await pipelineWith(env, { offline: true }).read(web.answerUrl);
    expect(page.text).toContain(web.answer);
  });
});
