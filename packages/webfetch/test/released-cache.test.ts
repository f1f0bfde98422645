import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openDatabase } from "@webfetch/cache";
import { expect, it, onTestFinished, vi } from "vitest";
import { cleanEnv, findProgram, needs, repoPath, startRedis, tempFolder } from "#test-support";
import { describeEachDriver } from "../../cache/test/each-driver.js";
import { openCache } from "../src/admin.js";
import { pipelineWith } from "./pipelines.js";

// As in write-released-cache.mjs. Everything here is offline, so nothing listens there.
const SITE = "http://127.0.0.1:47831";
const PASSWORD = "open-sesame";
const ENV = {
  WEBFETCH_PROVIDERS: "searxng",
  SEARXNG_URL: SITE,
  WEBFETCH_ALLOW_HOSTS: "127.0.0.1",
  WEBFETCH_OFFLINE: "true",
};

function releasedFile() {
  const path = join(tempFolder(), "cache.db");
  copyFileSync(repoPath("packages/webfetch/test/fixtures/cache-78302d8.db"), path);
  return path;
}

const holdsPassword = (folder) =>
  readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(PASSWORD));

async function expectAllButTheLogin(cache) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-01-02") });
  onTestFinished(() => void vi.useRealTimers());
  const env = { ...ENV, WEBFETCH_CACHE: cache };
  const admin = openCache({ env: cleanEnv(env) });
  expect(await admin.info()).toMatchObject({ hitLists: 1, pages: 2, findings: 1 });
  expect(await admin.stats()).toMatchObject({ searches: 2, byKind: { provider: 1, cache: 1 } });

  const pipeline = pipelineWith(env);
  const found = await pipeline.search("diet of barn owls");
  expect(found).toMatchObject({ providers: ["searxng"], cached: true, ageMs: 86_400_000 });
  expect(found.sources[0].passages.join()).toContain("mostly voles");
  expect(found.notes.join()).toContain("They also eat shrews.");
  expect((await pipeline.read(`${SITE}/owl`)).markdown).toContain("```\nhoot()\n```");
  expect((await pipeline.search("wrens sing")).sources[0].url).toBe(`${SITE}/@wren`);
  await expect(pipeline.search("warden salary")).rejects.toMatchObject({ code: "not_cached" });
}

describeEachDriver(() => {
  it("opens the first release's file with its pages, findings and counters, less a password", async () => {
    const path = releasedFile();
    expect(holdsPassword(dirname(path))).toBe(true);
    await expectAllButTheLogin(path);
    expect(holdsPassword(dirname(path))).toBe(false);
  });
});

needs("redis-server", findProgram("redis-server"))("the first release's Redis", () => {
  it("opens likewise, and is cleaned again of what an old replica adds", async () => {
    const { url } = await startRedis();
    const redis = (args, input) => execFileSync("redis-cli", ["-u", url, ...args], { input });
    const file = openDatabase(releasedFile());
    const entries = file.prepare("SELECT * FROM entries JOIN bodies USING (id)").all();
    const counters = file.prepare("SELECT name, total FROM counters").all().map(Object.values);
    file.close();
    // That release gave both stores the same bytes.
    function write({ key, value, digest }) {
      redis(["-x", "HSET", `webfetch:entry:${key}`, "value"], value);
      if (digest) redis(["-x", "HSET", `webfetch:entry:${key}`, "digest"], digest);
    }
    entries.forEach(write);
    redis(["HSET", "webfetch:counters:", ...counters.flat().map(String)]);
    const login = entries.find(({ value }) => Buffer.from(value).includes(PASSWORD));
    const isThere = () => Number(redis(["EXISTS", `webfetch:entry:${login.key}`])) === 1;
    expect(isThere()).toBe(true);

    await expectAllButTheLogin(url);
    expect(isThere()).toBe(false);
    const env = { ...ENV, WEBFETCH_CACHE: url };
    write(login);
    await expect(pipelineWith(env).search("warden salary")).rejects.toThrow("no stored page");
    expect(isThere()).toBe(false);
    write(login);
    expect(await openCache({ env: cleanEnv(env) }).prune()).toBe(1);
  });
});
