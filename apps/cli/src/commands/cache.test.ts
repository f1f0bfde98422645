import { join } from "node:path";
import { expect, it } from "vitest";
import { closedPort, repoPath, runNode, serveSmallWeb, tempFolder } from "#test-support";

async function setUp(settings = {}) {
  const web = await serveSmallWeb();
  const env = { ...web.env, WEBFETCH_HOME: tempFolder(), ...settings };
  const run = (...args) => runNode([repoPath("apps/cli/dist/main.js"), ...args], { env });
  const json = async (...args) => JSON.parse((await run(...args, "--json")).stdout);
  return { web, run, json };
}

it("counts, describes, prunes and clears what searches stored", async () => {
  const { web, run, json } = await setUp();
  await run("search", web.question);
  const requests = web.requests.length;
  const reworded = await run("search", "Heron 12 DC voltage accuracy");
  expect(reworded.stdout.split("\n")[0]).toContain(web.question);
  expect((await run("search", "nine-volt battery hours", "--offline")).stdout).toContain(
    "four hundred hours",
  );
  expect((await run("search", "volcanoes", "--offline")).code).toBe(1);
  expect(web.requests).toHaveLength(requests);

  expect(await json("cache", "prune")).toEqual({ removed: 0 });
  expect((await run("cache")).stdout).toMatch(/of 500 MB\nhit lists +1\npages +2\n/);
  expect((await run("cache", "clear")).stdout).toMatch(/^Removed \d+ entries\.\n$/);
  expect(await json("cache", "info")).toMatchObject({ hitLists: 0, pages: 0 });

  const stats = await json("stats", "--hosted-price", "1000", "--token-price", "0");
  expect(stats).toMatchObject({
    searches: 4,
    byKind: { provider: 1, similar: 1, offline: 1, failed: 1 },
    estimate: { saved: 3 },
  });
  expect(stats.tokens).toBeGreaterThan(100);
  expect((await run("stats", "--token-price", "cheap")).code).toBe(2);
});

it.each([
  ["is off", async () => "off", /is off/],
  ["can't be made", async () => join(tempFolder({ file: "" }), "file", "c.db"), /can't be used/],
  [
    "is a Redis that is down",
    async () => `redis://127.0.0.1:${await closedPort()}`,
    /ECONNREFUSED/,
  ],
])("reports no figures for a cache that %s, while searches go on", async (_, location, cause) => {
  const { web, run } = await setUp({ WEBFETCH_CACHE: await location() });
  expect(await run("stats")).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(cause) });
  expect((await run("search", web.question)).stdout).toContain(web.answer);
});
