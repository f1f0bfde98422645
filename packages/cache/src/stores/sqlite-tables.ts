import type { EntryOptions, Pacer, PaceState, Store, StoreInfo } from "@webfetch/core";
import type { Statement } from "../sqlite/connection.js";
import { type Database, firstValue } from "../sqlite/database.js";
import { migrate } from "./schema.js";

const SCAN_BATCH = 256;
/** Bounds how long one write holds the lock after the cap was lowered. */
const EVICTIONS_PER_WRITE = 2000;
const PENDING_USES = 1000;
const LIVE = "(expires_at IS NULL OR expires_at > ?)";

/** The SQL of the store, on one open connection. */
export class SqliteTables implements Store, Pacer {
  readonly #database: Database;
  readonly #maxBytes: number;
  readonly #statements = new Map<string, Statement>();
  /** Reads take no lock: their times wait here for the next write. */
  readonly #uses = new Map<string, number>();
  #lastUse = 0;

  constructor(database: Database, maxBytes: number) {
    this.#database = database;
    this.#maxBytes = maxBytes;
    try {
      database.exec("PRAGMA foreign_keys = ON");
      migrate(database);
      database.exec("PRAGMA cache_size = -4000");
    } catch (error) {
      database.close();
      throw error;
    }
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    const find = this.#sql(
      `SELECT value FROM entries JOIN bodies USING (id) WHERE key = ? AND ${LIVE}`,
    );
    const value = firstValue(find.get(key, Date.now())) as Uint8Array | undefined;
    if (value) this.#uses.set(key, this.#useTime());
    if (this.#uses.size >= PENDING_USES) this.#saveUsesIfPossible();
    return value;
  }

  async set(key: string, value: Uint8Array, { keepMs, digest }: EntryOptions): Promise<void> {
    const expiresAt = keepMs === "permanent" ? null : Math.ceil(Date.now() + keepMs);
    this.#write(() => {
      this.#remove(key);
      if (value.length + (digest?.length ?? 0) > this.#maxBytes) return;
      const { lastInsertRowid } = this.#sql(
        "INSERT INTO entries (key, expires_at, used_at, digest) VALUES (?, ?, ?, ?)",
      ).run(key, expiresAt, this.#useTime(), digest ?? null);
      // Node's own driver binds an empty array as NULL.
      this.#sql("INSERT INTO bodies VALUES (?, coalesce(?, x''))").run(lastInsertRowid, value);
      this.#evict(EVICTIONS_PER_WRITE);
    });
  }

  async delete(key: string): Promise<void> {
    this.#write(() => this.#remove(key));
  }

  async *scan(prefix: string): AsyncIterable<{ key: string; digest?: Uint8Array }> {
    const batch = this.#sql(
      `SELECT key, digest FROM entries WHERE key >= ? AND key < ? AND ${LIVE}
       ORDER BY key LIMIT ${SCAN_BATCH}`,
    );
    for (let from = prefix; ; ) {
      const rows = batch.all(from, `${prefix}\u{10ffff}`, Date.now()) as {
        key: string;
        digest: Uint8Array | null;
      }[];
      for (const { key, digest } of rows) yield { key, digest: digest ?? undefined };
      if (rows.length < SCAN_BATCH) return;
      from = `${rows.at(-1)?.key}\u0001`;
      // Lets timers and sockets run during a long scan.
      await new Promise(setImmediate);
    }
  }

  async claim(name: string, holder: string, ms: number): Promise<boolean> {
    return this.#write(() => {
      this.#sql("DELETE FROM claims WHERE expires_at <= ?").run(Date.now());
      const { changes } = this.#sql(
        `INSERT INTO claims VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at WHERE holder = excluded.holder`,
      ).run(name, holder, Date.now() + ms);
      return changes > 0;
    });
  }

  async release(name: string, holder: string): Promise<void> {
    this.#sql("DELETE FROM claims WHERE name = ? AND holder = ?").run(name, holder);
  }

  async increment(amounts: Record<string, number>): Promise<void> {
    const add = this.#sql(
      "INSERT INTO counters VALUES (?, ?) ON CONFLICT DO UPDATE SET total = total + excluded.total",
    );
    this.#write(() => {
      for (const [name, amount] of Object.entries(amounts)) add.run(name, amount);
    });
  }

  async counters(): Promise<Record<string, number>> {
    const rows = this.#sql("SELECT name, total FROM counters").all() as {
      name: string;
      total: number;
    }[];
    return Object.fromEntries(rows.map(({ name, total }) => [name, total]));
  }

  async updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState> {
    return this.#write(() => {
      const saved = firstValue(this.#sql("SELECT state FROM paces WHERE key = ?").get(key));
      const state = change(typeof saved === "string" ? JSON.parse(saved) : {});
      this.#sql("REPLACE INTO paces VALUES (?, ?)").run(key, JSON.stringify(state));
      return state;
    });
  }

  async info(): Promise<StoreInfo> {
    return { location: this.#database.path, bytes: this.#bytesInUse(), maxBytes: this.#maxBytes };
  }

  async prune(): Promise<number> {
    return this.#shrink(Date.now());
  }

  async clear(): Promise<number> {
    return this.#shrink(Number.MAX_SAFE_INTEGER);
  }

  async close(): Promise<void> {
    if (this.#uses.size > 0) this.#saveUsesIfPossible();
    this.#database.close();
  }

  /** Removes what expires by `time` or is over the cap, and gives the space back to the disk. */
  #shrink(time: number): number {
    const removed = this.#write(() => {
      const { changes } = this.#sql("DELETE FROM entries WHERE expires_at <= ?").run(time);
      const evicted = this.#evict(Number.POSITIVE_INFINITY);
      this.#database.exec("PRAGMA incremental_vacuum");
      return Number(changes) + evicted;
    });
    this.#database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    return removed;
  }

  #evict(limit: number): number {
    const removeOldest = this.#sql(
      `DELETE FROM entries WHERE id =
         (SELECT id FROM entries WHERE expires_at IS NOT NULL ORDER BY used_at LIMIT 1)`,
    );
    let evicted = 0;
    while (evicted < limit && this.#bytesInUse() > this.#maxBytes && removeOldest.run().changes) {
      evicted++;
    }
    return evicted;
  }

  #bytesInUse(): number {
    const read = (name: string): number => firstValue(this.#sql(`PRAGMA ${name}`).get()) as number;
    return (read("page_count") - read("freelist_count")) * read("page_size");
  }

  #remove(key: string): void {
    this.#sql("DELETE FROM entries WHERE key = ?").run(key);
  }

  /** The time, nudged so that uses within one millisecond keep their order. */
  #useTime(): number {
    this.#lastUse = Math.max(Date.now(), this.#lastUse + 0.001);
    return this.#lastUse;
  }

  #saveUsesIfPossible(): void {
    try {
      this.#write(() => {});
    } catch {
      // A busy or full disk costs some accuracy in the order of eviction, and no more.
      this.#uses.clear();
    }
  }

  #write<T>(change: () => T): T {
    const transaction = this.#database.transaction(() => {
      const touch = this.#sql("UPDATE entries SET used_at = ? WHERE key = ?");
      for (const [key, time] of this.#uses) touch.run(time, key);
      this.#uses.clear();
      return change();
    });
    return transaction.immediate();
  }

  #sql(source: string): Statement {
    const statement = this.#statements.get(source) ?? this.#database.prepare(source);
    this.#statements.set(source, statement);
    return statement;
  }
}
