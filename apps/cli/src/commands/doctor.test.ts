import { join } from "node:path";
import { expect, it } from "vitest";
import { doctor } from "webfetch/admin";
import {
  cleanEnv,
  closedPort,
  repoPath,
  runNode,
  sendReply,
  serve,
  tempFolder,
} from "#test-support";

const KEY = "dummy-brave-key-123";
const results = { body: { results: [{ url: "https://a.example/" }] } };
const answering = (reply) => serve((_, response) => sendReply(response, reply));
const run = (args, env) => runNode([repoPath("apps/cli/dist/main.js"), "doctor", ...args], { env });

async function checksFor(env) {
  const { checks } = await doctor({ env: cleanEnv(env) });
  return Object.fromEntries(checks.map((check) => [check.name, check]));
}

it("searches afresh each time, and exits 0 when all that is on works", async () => {
  const engine = await answering(results);
  const env = { SEARXNG_URL: engine.url, WEBFETCH_HOME: tempFolder() };
  const { code, stdout } = await run([], env);
  expect(stdout).toMatch(
    /^ok +searxng +1 hit .*\noff +proxy .*\nok +cache .*cache\.db\.\noff +models [\s\S]*\noff +browser /,
  );
  expect(code).toBe(0);
  await checksFor(env);
  expect(engine.requests).toHaveLength(2);
});

it("gives each fault its fix, shows no key, and exits 1", async () => {
  const env = {
    WEBFETCH_PROVIDERS: "searxng,brave,jina,nonsense",
    SEARXNG_URL: (await answering({ status: 403 })).url.replace("//", "//me:hunter2@"),
    BRAVE_API_KEY: KEY,
    WEBFETCH_BRAVE_URL: (
      await answering({
        status: 422,
        body: { error: { code: "SUBSCRIPTION_TOKEN_INVALID", detail: KEY } },
      })
    ).url,
    WEBFETCH_RENDERER: "browser",
    WEBFETCH_BROWSER_PATH: join(tempFolder(), "absent"),
  };
  const { code, stdout, stderr } = await run(["--json"], env);
  const { ok, checks } = JSON.parse(stdout);
  expect(
    checks.filter(({ status }) => status === "failed").map(({ name, fix }) => [name, fix]),
  ).toEqual([
    ["searxng", expect.stringContaining("search.formats")],
    ["brave", expect.stringContaining("BRAVE_API_KEY")],
    ["jina", expect.stringContaining("JINA_API_KEY")],
    ["nonsense", expect.stringContaining("Built in")],
    ["browser", expect.stringContaining("WEBFETCH_BROWSER_PATH")],
  ]);
  expect([ok, code]).toEqual([false, 1]);
  expect(stdout + stderr).not.toMatch(new RegExp(`${KEY}|hunter2`));
});

it("goes through the proxy, and names one that refuses or is down", async () => {
  const through = ({ host }) =>
    checksFor({ SEARXNG_URL: "http://engine.invalid", http_proxy: `http://me:hunter2@${host}` });
  expect(await through(await answering(results))).toMatchObject({
    searxng: { status: "ok" },
    proxy: { status: "ok" },
  });
  const refusing = await through(await answering({ status: 407 }));
  const down = await through({ host: `127.0.0.1:${await closedPort()}` });
  expect([refusing.proxy, down.proxy]).toMatchObject([
    { status: "failed", fix: expect.stringContaining("user:password") },
    { status: "failed" },
  ]);
  expect(JSON.stringify([refusing, down])).not.toContain("hunter2");
});

it("reports a cache that can't be used, and asks nobody when offline", async () => {
  const engine = await answering(results);
  const WEBFETCH_CACHE = join(tempFolder({ file: "" }), "file/cache.db");
  const { cache, searxng } = await checksFor({
    SEARXNG_URL: engine.url,
    WEBFETCH_CACHE,
    WEBFETCH_OFFLINE: "on",
  });
  expect(cache).toMatchObject({
    status: expect.stringMatching(/warning|failed/),
    fix: expect.any(String),
  });
  expect([searxng.status, engine.requests]).toEqual(["off", []]);
});

it("checks folders, and reports a malformed setting", async () => {
  const folder = tempFolder({ "a.md": "apple" });
  expect((await checksFor({ WEBFETCH_DIRS: folder })).local.status).toBe("ok");
  expect((await checksFor({ WEBFETCH_DIRS: join(folder, "nope") })).local.status).toBe("failed");
  expect((await checksFor({ WEBFETCH_HITS: "many" })).settings.detail).toContain("WEBFETCH_HITS");
});
