import type { EntryOptions, Pacer, PaceState, Store, StoreInfo } from "@webfetch/core";
import { Connection } from "./connection.js";
import * as scripts from "./scripts.js";

const SCAN_BATCH = 500;
/** Stored once the pages of the first release have been cleaned. */
const FORMAT = "2";

export interface RedisCacheOptions {
  /** `redis://` or `rediss://`, with a password and a database number if needed. */
  url: string;
  /** What every key starts with. Default: `webfetch:`. */
  prefix?: string;
}

type Kind = "entry" | "claim" | "pace" | "counters" | "format";

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A store in Redis or Valkey, for any number of machines. The server's `maxmemory` is its cap. */
export class RedisCache implements Store, Pacer {
  readonly shared: boolean = true;
  readonly #connection: Connection;
  readonly #prefix: string;
  /** The last change of pace begun here. They take turns, so only replicas ever collide. */
  #pacing: Promise<unknown> = Promise.resolve();
  #migration?: Promise<void>;

  constructor(options: string | RedisCacheOptions) {
    const { url, prefix = "webfetch:" }: RedisCacheOptions =
      typeof options === "string" ? { url: options } : options;
    this.#connection = new Connection(url);
    this.#prefix = prefix;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    await this.#migrated();
    const name = this.#name("entry", key);
    return (await this.#connection.run((redis) => redis.hgetBuffer(name, "value"))) ?? undefined;
  }

  async set(key: string, value: Uint8Array, { keepMs, digest }: EntryOptions): Promise<void> {
    const ms = keepMs === "permanent" ? 0 : Math.max(1, Math.ceil(keepMs));
    const values = [asBuffer(value), ms, ...(digest ? [asBuffer(digest)] : [])];
    await this.#script(scripts.SET_ENTRY, this.#name("entry", key), ...values);
  }

  async delete(key: string): Promise<void> {
    await this.#connection.run((redis) => redis.del(this.#name("entry", key)));
  }

  async *scan(prefix: string): AsyncIterable<{ key: string; digest?: Uint8Array }> {
    await this.#migrated();
    for await (const keys of this.#keysFrom(prefix)) {
      const digests = await this.#connection.run((redis) =>
        Promise.all(keys.map((key) => redis.hgetBuffer(this.#name("entry", key), "digest"))),
      );
      yield* keys.map((key, at) => ({ key, digest: digests[at] ?? undefined }));
    }
  }

  async claim(name: string, holder: string, ms: number): Promise<boolean> {
    return (
      (await this.#script(scripts.CLAIM, this.#name("claim", name), holder, Math.ceil(ms))) === 1
    );
  }

  async release(name: string, holder: string): Promise<void> {
    await this.#script(scripts.RELEASE, this.#name("claim", name), holder);
  }

  async increment(amounts: Record<string, number>): Promise<void> {
    await this.#script(
      scripts.INCREMENT,
      this.#name("counters"),
      ...Object.entries(amounts).flat(),
    );
  }

  async counters(): Promise<Record<string, number>> {
    const totals = await this.#connection.run((redis) => redis.hgetall(this.#name("counters")));
    return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, Number(total)]));
  }

  updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState> {
    const turn = this.#pacing.then(() => this.#swapPace(this.#name("pace", key), change));
    this.#pacing = turn.catch(() => {});
    return turn;
  }

  /** The sizes are the whole server's. */
  async info(): Promise<StoreInfo> {
    const report = await this.#connection.run((redis) => redis.info("memory"));
    const field = (name: string): number => Number(report.match(`\n${name}:(\\d+)`)?.[1] ?? 0);
    const { location } = this.#connection;
    return { location, bytes: field("used_memory"), maxBytes: field("maxmemory") || undefined };
  }

  /** The server drops lapsed entries by itself. This drops what an older replica should not have kept. */
  prune(): Promise<number> {
    return this.#deleteLogins();
  }

  clear(): Promise<number> {
    return this.#deleteEach("", scripts.DELETE_UNLESS_PERMANENT);
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  /** Never rejects. A server that is down is asked again; one that refuses writes, by the next process. */
  #migrated(): Promise<void> {
    this.#migration ??= this.#migrate().catch(() => {
      this.#migration = undefined;
    });
    return this.#migration;
  }

  async #migrate(): Promise<void> {
    const name = this.#name("format");
    if (await this.#connection.run((redis) => redis.exists(name))) return;
    await this.#deleteLogins()
      .then(() => this.#connection.run((redis) => redis.set(name, FORMAT)))
      .catch(() => {});
  }

  #deleteLogins(): Promise<number> {
    return this.#deleteEach("page:", scripts.DELETE_IF_LOGIN);
  }

  /** Runs `script` on each entry under `prefix`, and counts those that it deleted. */
  async #deleteEach(prefix: string, script: string): Promise<number> {
    let removed = 0;
    for await (const keys of this.#keysFrom(prefix)) {
      const remove = (key: string): Promise<unknown> =>
        this.#script(script, this.#name("entry", key));
      removed += (await Promise.all(keys.map(remove))).filter(Boolean).length;
    }
    return removed;
  }

  async #swapPace(name: string, change: (state: PaceState) => PaceState): Promise<PaceState> {
    let expected = (await this.#connection.run((redis) => redis.get(name))) ?? "{}";
    for (;;) {
      const state = change(JSON.parse(expected));
      const found = String(await this.#script(scripts.SWAP, name, expected, JSON.stringify(state)));
      if (found === expected) return state;
      expected = found;
    }
  }

  /** In batches. SCAN may name a key twice, so those already seen are left out. */
  async *#keysFrom(prefix: string): AsyncIterable<string[]> {
    const pattern = `${this.#name("entry", prefix).replace(/[*?[\]\\]/g, "\\$&")}*`;
    const seen = new Set<string>();
    let cursor = "0";
    do {
      const [next, names] = await this.#connection.run((redis) =>
        redis.scan(cursor, "MATCH", pattern, "COUNT", SCAN_BATCH),
      );
      const unseen = names.filter((name) => !seen.has(name) && seen.add(name));
      yield unseen.map((name) => name.slice(this.#name("entry").length));
      cursor = next;
    } while (cursor !== "0");
  }

  #script(source: string, name: string, ...values: (string | number | Buffer)[]): Promise<unknown> {
    return this.#connection.run((redis) => redis.eval(source, 1, name, ...values));
  }

  #name(kind: Kind, key = ""): string {
    return `${this.#prefix}${kind}:${key}`;
  }
}
