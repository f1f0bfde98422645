import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pacer } from "../pacer.js";
import type { EntryOptions, Store } from "../store.js";

type Subject = Store & Pacer;

const HOUR: EntryOptions = { keepMs: 3_600_000 };
const BRIEF_MS = 50;

const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);
const untilLapsed = (): Promise<void> => sleep(BRIEF_MS * 2);

async function textAt(store: Store, key: string): Promise<string | undefined> {
  const value = await store.get(key);
  return value && new TextDecoder().decode(value);
}

async function listed(store: Store, prefix: string): Promise<string[]> {
  const found: string[] = [];
  for await (const { key, digest } of store.scan(prefix)) {
    found.push(digest ? `${key}=${new TextDecoder().decode(digest)}` : key);
  }
  return found.sort();
}

const CHECKS: Record<string, (store: Subject) => Promise<void>> = {
  async "gives back any bytes under any key"(store) {
    const large = Uint8Array.from({ length: 300_000 }, (_, at) => at % 256);
    await store.set("ключ 😀", large, HOUR);
    await store.set("empty", new Uint8Array(), HOUR);
    assert.deepEqual(new Uint8Array((await store.get("ключ 😀")) ?? []), large);
    assert.equal(await textAt(store, "empty"), "");
    assert.equal(await store.get("absent"), undefined);
  },

  async "replaces a whole entry, digest and lifetime too"(store) {
    await store.set("a", bytes("old"), { keepMs: BRIEF_MS, digest: bytes("d") });
    await store.set("a", bytes("new"), { keepMs: "permanent" });
    await untilLapsed();
    assert.equal(await textAt(store, "a"), "new");
    assert.deepEqual(await listed(store, ""), ["a"]);
  },

  async "deletes an entry, present or not"(store) {
    await store.set("a", bytes("1"), HOUR);
    await store.delete("a");
    await store.delete("a");
    assert.equal(await store.get("a"), undefined);
  },

  async "lets an entry lapse, and prunes no other"(store) {
    await store.set("brief", bytes("1"), { keepMs: BRIEF_MS });
    await store.set("lasting", bytes("2"), HOUR);
    await untilLapsed();
    assert.equal(await store.get("brief"), undefined);
    assert.deepEqual(await listed(store, ""), ["lasting"]);
    await store.prune();
    assert.deepEqual(await listed(store, ""), ["lasting"]);
  },

  async "scans by a literal prefix, with digests"(store) {
    const keys = Array.from({ length: 600 }, (_, at) => `a*_${at}`);
    await Promise.all(
      keys.map((key) => store.set(key, bytes("1"), { ...HOUR, digest: bytes(key) })),
    );
    await store.set("ab_1", bytes("1"), HOUR);
    assert.deepEqual(await listed(store, "a*_"), keys.map((key) => `${key}=${key}`).sort());
  },

  async "clears all but permanent entries and counters"(store) {
    await store.set("a", bytes("1"), HOUR);
    await store.set("kept", bytes("2"), { keepMs: "permanent" });
    await store.increment({ searches: 1 });
    assert.equal(await store.clear(), 1);
    assert.deepEqual(await listed(store, ""), ["kept"]);
    assert.deepEqual(await store.counters(), { searches: 1 });
  },

  async "grants a claim to one holder, until it is released"(store) {
    const holders = ["a", "b", "c"];
    const granted = await Promise.all(holders.map((holder) => store.claim("job", holder, 60_000)));
    assert.equal(granted.filter(Boolean).length, 1);
    await store.release("job", "stranger");
    assert.equal(await store.claim("job", "stranger", 60_000), false);
    await store.release("job", holders[granted.indexOf(true)] as string);
    assert.equal(await store.claim("job", "stranger", 60_000), true);
  },

  async "lets a claim lapse unless it is renewed"(store) {
    await store.claim("dropped", "a", BRIEF_MS);
    await store.claim("renewed", "a", BRIEF_MS);
    assert.equal(await store.claim("renewed", "a", 60_000), true);
    await untilLapsed();
    assert.equal(await store.claim("dropped", "b", 60_000), true);
    assert.equal(await store.claim("renewed", "b", 60_000), false);
  },

  async "loses no concurrent increment"(store) {
    assert.deepEqual(await store.counters(), {});
    await Promise.all(Array.from({ length: 50 }, () => store.increment({ a: 1, b: 2 ** 32 })));
    assert.deepEqual(await store.counters(), { a: 50, b: 50 * 2 ** 32 });
  },

  async "loses no concurrent change of pace"(store) {
    const step = (): Promise<unknown> =>
      store.updatePace("p", ({ turns = 0 }) => ({ turns: turns + 1 }));
    await Promise.all(Array.from({ length: 20 }, step));
    assert.deepEqual(await store.updatePace("p", (state) => state), { turns: 20 });
    assert.deepEqual(await store.updatePace("other", (state) => state), {});
  },

  async "says where it is and how much it holds"(store) {
    await store.set("a", new Uint8Array(10_000), HOUR);
    const info = await store.info();
    assert.notEqual(info.location, "");
    assert.ok(info.bytes >= 10_000);
  },

  async "works again after it was closed"(store) {
    await store.set("a", bytes("1"), HOUR);
    await store.close();
    await store.close();
    assert.equal(await textAt(store, "a"), "1");
  },
};

/**
 * What every store must do, as checks for any test runner. `create` is called for each check and
 * returns an empty store.
 */
export function storeContract(
  create: () => Subject | Promise<Subject>,
): { name: string; run(): Promise<void> }[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    async run(): Promise<void> {
      const store = await create();
      try {
        await check(store);
      } finally {
        await store.close();
      }
    },
  }));
}
