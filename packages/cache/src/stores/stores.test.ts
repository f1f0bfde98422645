import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { storeContract } from "@webfetch/core/testing";
import { describe, expect, it } from "vitest";
import { tempFolder } from "#test-support";
import { describeEachDriver } from "../../test/each-driver.js";
import { MemoryCache, SqliteCache } from "../index.js";

function behavesAsAStore(create) {
  for (const { name, run } of storeContract(create)) it(name, run);

  it("stays under its cap by evicting what was used least recently", async () => {
    const store = create({ maxBytes: 500_000 });
    const put = (key, keepMs = 60_000) => store.set(key, randomBytes(20_000), { keepMs });
    await put("finding", "permanent");
    await put("favourite");
    for (let at = 0; at < 100; at++) {
      await put(`page ${at}`);
      await store.get("favourite");
    }
    await store.set("too big", randomBytes(600_000), { keepMs: 60_000 });
    const keys = ["finding", "favourite", "page 99", "page 85", "page 70", "too big"];
    const kept = await Promise.all(keys.map(async (key) => Boolean(await store.get(key))));
    expect(kept).toEqual([true, true, true, true, false, false]);
    expect((await store.info()).bytes).toBeLessThanOrEqual(500_000);
    await store.close();
  });

  it("refuses a cap that is not a size", () => {
    expect(() => create({ maxBytes: Number.NaN })).toThrow(/maxBytes/);
  });
}

describe("MemoryCache", () => behavesAsAStore((options) => new MemoryCache(options)));

describeEachDriver(() => {
  const create = (options) => new SqliteCache({ path: join(tempFolder(), "c.db"), ...options });
  it("is on disk", async () => {
    const store = create();
    expect((await store.info()).location).toMatch(/c\.db$/);
    await store.close();
  });
  behavesAsAStore(create);
});
