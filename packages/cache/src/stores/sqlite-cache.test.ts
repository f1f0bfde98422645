import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { callContext, repoPath, runNode, tempFolder } from "#test-support";
import { DRIVERS, describeEachDriver } from "../../test/each-driver.js";
import { setUp } from "../../test/fakes.js";
import { openDatabase, SqliteCache } from "../index.js";
import { loadDriver } from "../sqlite/drivers.js";
import { SCHEMA_VERSION } from "./schema.js";

const HOUR = { keepMs: 3_600_000 };
const WRITER = repoPath("packages/cache/test/writer.mjs");
const newPath = () => join(tempFolder(), "cache.db");

function open(path) {
  const store = new SqliteCache(path);
  onTestFinished(() => store.close());
  return store;
}

/** Searches twice, and returns where the repeat came from and the warnings of both. */
async function searchTwice(path) {
  const store = open(path);
  const { search } = setUp({ store });
  const context = callContext();
  await search("owls", {}, context);
  const { from } = await search("owls", {}, context);
  await store.close();
  return { from, warnings: context.events.map(({ message }) => message) };
}

async function shareAmong(drivers) {
  const path = newPath();
  const runs = await Promise.all(
    [..."abcdefgh"].map((name, at) =>
      runNode([WRITER, drivers[at % drivers.length], path, name, "25"]),
    ),
  );
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(Array(8).fill([0, ""]));
  const store = open(path);
  expect(await store.counters()).toEqual({ writes: 200 });
  expect(await store.updatePace("engine", (state) => state)).toEqual({ turns: 200 });
}

it.runIf(DRIVERS.length > 1)("is shared by processes with different drivers", () =>
  shareAmong(DRIVERS),
);

it("works from memory if no driver loads", async () => {
  const { stdout, stderr } = await runNode([WRITER, "none", newPath(), "a", "1"]);
  expect(stdout).toBe("a 0\n");
  expect(stderr).toMatch(/^The cache is in memory only: No SQLite driver .*$/);
});

describeEachDriver((driver) => {
  it("makes nothing until it is used, and then only private files", async () => {
    const folder = join(tempFolder(), "new");
    vi.stubEnv("WEBFETCH_HOME", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    const store = open();
    expect(existsSync(folder)).toBe(false);
    await store.set("a", Uint8Array.of(1), HOUR);
    const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600, 0o600]);
  });

  it("gives the space back when cleared", async () => {
    const path = newPath();
    const store = open(path);
    for (let at = 0; at < 50; at++) await store.set(`${at}`, new Uint8Array(100_000), HOUR);
    await store.clear();
    expect(statSync(path).size + statSync(`${path}-wal`).size).toBeLessThan(100_000);
  });

  describe("a file that can't be used", () => {
    it("is set aside if it is not a database", async () => {
      const path = newPath();
      writeFileSync(path, "rubbish ".repeat(500));
      expect(await searchTwice(path)).toEqual({
        from: "cache",
        warnings: [expect.stringContaining("corrupt")],
      });
      const aside = readdirSync(dirname(path)).find((name) => /corrupt-[\d-]+$/.test(name));
      expect(readFileSync(join(dirname(path), aside), "utf8")).toBe("rubbish ".repeat(500));
      expect(await searchTwice(path)).toEqual({ from: "cache", warnings: [] });
    });

    it("is set aside if the damage lies deeper", async () => {
      const path = newPath();
      await searchTwice(path);
      writeFileSync(path, readFileSync(path).fill(0xff, 3 * 4096));
      expect(await searchTwice(path)).toEqual({
        from: "cache",
        warnings: [expect.stringContaining("corrupt")],
      });
    });

    it.each([
      ["newer webfetch", `PRAGMA journal_mode = WAL; PRAGMA user_version = ${SCHEMA_VERSION + 1}`],
      ["another program", "CREATE TABLE invoices (total)"],
    ])("is left untouched if it is from %s", async (owner, sql) => {
      const path = newPath();
      const other = loadDriver()(path, false);
      other.exec(sql);
      other.close();
      const before = readFileSync(path);
      expect(await searchTwice(path)).toEqual({
        from: "cache",
        warnings: [expect.stringContaining(owner)],
      });
      expect(readFileSync(path)).toEqual(before);
    });

    it("leaves the cache in memory if it can't be made", async () => {
      const path = join(tempFolder({ file: "" }), "file", "cache.db");
      expect(await searchTwice(path)).toEqual({
        from: "cache",
        warnings: [expect.stringContaining("memory only")],
      });
      expect(openDatabase(path)).toBeUndefined();
    });

    it("costs one warning while another process holds its lock", async () => {
      const path = newPath();
      await searchTwice(path);
      const holder = openDatabase(path);
      holder.exec("BEGIN IMMEDIATE");
      const { search } = setUp({ store: open(path) });
      const context = callContext();
      expect(await search("larks", {}, context)).toMatchObject({ from: "provider" });
      expect(await search("owls", {}, context)).toMatchObject({ from: "cache" });
      expect(context.events).toHaveLength(1);
      holder.close();
    });
  });

  it("writes again after a lone statement has met a lock", async () => {
    const path = newPath();
    const store = open(path);
    await store.claim("owls", "me", 1000);
    const [holder, waiter] = [openDatabase(path), openDatabase(path)];
    waiter.exec("PRAGMA busy_timeout = 0");
    holder.exec("BEGIN IMMEDIATE");
    const remove = waiter.prepare("DELETE FROM claims WHERE name = ?");
    expect(() => remove.run("owls")).toThrow(expect.objectContaining({ code: "SQLITE_BUSY" }));
    holder.close();
    waiter.transaction(() => waiter.exec("INSERT INTO counters VALUES ('owls', 2)")).immediate();
    waiter.close();
    waiter.close();
    expect(await store.counters()).toEqual({ owls: 2 });
  });

  it("keeps an empty value, and a part of a larger array", async () => {
    const store = open(newPath());
    await store.set("empty", new Uint8Array(new ArrayBuffer(0)), HOUR);
    await store.set("part", Uint8Array.of(1, 2, 3, 4).subarray(1, 3), HOUR);
    expect([[...(await store.get("empty"))], [...(await store.get("part"))]]).toEqual([[], [2, 3]]);
  });

  it("reads text that isn't UTF-8", async () => {
    const path = newPath();
    await searchTwice(path);
    const database = openDatabase(path);
    database.exec("INSERT INTO counters VALUES (CAST(x'61ff62' AS TEXT), 1)");
    database.close();
    expect(await open(path).counters()).toEqual({ "a\ufffdb": 1 });
  });

  it("leaves all in the one file when it closes, whatever the folder's name", async () => {
    const [path, copy] = [join(tempFolder(), "my 100% #1 é?", "cache.db"), newPath()];
    await searchTwice(path);
    copyFileSync(path, copy);
    expect(await setUp({ store: open(copy) }).search("owls")).toMatchObject({ from: "cache" });
  });

  it("is shared by eight processes that all create it at once", () => shareAmong([driver]));

  it("loses nothing committed when a writer is killed", async () => {
    const path = newPath();
    const child = spawn(process.execPath, [WRITER, driver, path, "a", "5000"]);
    let printed = "";
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      if (printed.length > 1000) child.kill("SIGKILL");
    });
    expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
    const store = open(path);
    for (const [at, key] of printed.trim().split("\n").entries()) {
      expect((await store.get(key))?.at(-1)).toBe(at % 256);
    }
    expect(store.takeWarnings()).toEqual([]);
  });

  it.each(Array.from({ length: SCHEMA_VERSION }, (_, at) => at + 1))(
    "reads the kept file of format %i",
    async (version) => {
      const path = newPath();
      copyFileSync(repoPath(`packages/cache/test/fixtures/format-${version}.db`), path);
      vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-01-02") });
      onTestFinished(() => void vi.useRealTimers());
      const store = open(path);
      const { search, read } = setUp({ store });
      expect(await search("diet of barn owls")).toMatchObject({ from: "cache", ageMs: 86_400_000 });
      expect(await search("barn owl diet")).toMatchObject({ from: "similar" });
      const { page } = await read("https://birds.test/owl", { freshness: "recent" });
      expect(page.blocks).toEqual([{ type: "paragraph", path: ["Owls"], text: "They eat voles." }]);
      expect(await setUp({ store, offline: true }).search("vole")).toMatchObject({
        from: "offline",
      });
      expect(await store.counters()).toEqual({ searches: 1 });
      expect(store.takeWarnings()).toEqual([]);
    },
  );
});
