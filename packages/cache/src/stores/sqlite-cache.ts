import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type EntryOptions,
  isWebfetchError,
  type Pacer,
  type PaceState,
  type Store,
  type StoreInfo,
} from "@webfetch/core";
import { dataFolder } from "../data-folder.js";
import { DatabaseFile, isBusy, isCorrupt } from "./database-file.js";
import { MemoryCache } from "./memory-cache.js";
import { usableVersion } from "./schema.js";
import { checkedSizeCap } from "./size-cap.js";
import { SqliteTables } from "./sqlite-tables.js";

const DEFAULT_MAX_BYTES = 500_000_000;
/** SQLite waits for a lock with the event loop stopped, so it waits little and we try again. */
const BLOCKING_WAIT_MS = 5;
const TIMEOUT_MS = 5000;

export interface SqliteCacheOptions {
  /** Default: `cache.db` in the data folder. */
  path?: string;
  /** Past this, the entries used least recently go. Default: 500 MB. */
  maxBytes?: number;
}

type Backend = Store & Pacer;

/**
 * A store in one SQLite file, which any number of processes may share. It opens on first use. If
 * the file can't be used, or no driver loads, it works from memory and says so once.
 */
export class SqliteCache implements Store, Pacer {
  readonly #file?: DatabaseFile;
  readonly #maxBytes: number;
  readonly #warnings: string[] = [];
  readonly #pending = new Set<Promise<unknown>>();
  #backend?: Backend;

  constructor(options: string | SqliteCacheOptions = {}) {
    const { path, maxBytes = DEFAULT_MAX_BYTES }: SqliteCacheOptions =
      typeof options === "string" ? { path: options } : options;
    this.#maxBytes = checkedSizeCap(maxBytes);
    if (path === ":memory:") return;
    this.#file = new DatabaseFile(path ? resolve(path) : join(dataFolder(), "cache.db"));
  }

  get(key: string): Promise<Uint8Array | undefined> {
    return this.#use((backend) => backend.get(key));
  }

  set(key: string, value: Uint8Array, options: EntryOptions): Promise<void> {
    return this.#use((backend) => backend.set(key, value, options));
  }

  delete(key: string): Promise<void> {
    return this.#use((backend) => backend.delete(key));
  }

  async *scan(prefix: string): AsyncIterable<{ key: string; digest?: Uint8Array }> {
    const backend = await this.#use(async (opened) => opened);
    try {
      yield* backend.scan(prefix);
    } catch (error) {
      if (!isCorrupt(error)) throw error;
      await this.#setAside(backend);
    }
  }

  claim(name: string, holder: string, ms: number): Promise<boolean> {
    return this.#use((backend) => backend.claim(name, holder, ms));
  }

  release(name: string, holder: string): Promise<void> {
    return this.#use((backend) => backend.release(name, holder));
  }

  increment(amounts: Record<string, number>): Promise<void> {
    return this.#use((backend) => backend.increment(amounts));
  }

  counters(): Promise<Record<string, number>> {
    return this.#use((backend) => backend.counters());
  }

  updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState> {
    return this.#use((backend) => backend.updatePace(key, change));
  }

  info(): Promise<StoreInfo> {
    return this.#use((backend) => backend.info());
  }

  prune(): Promise<number> {
    return this.#use((backend) => backend.prune());
  }

  clear(): Promise<number> {
    return this.#use((backend) => backend.clear());
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#pending);
    const backend = this.#backend;
    if (backend instanceof SqliteTables) this.#backend = undefined;
    await backend?.close();
  }

  takeWarnings(): string[] {
    return this.#warnings.splice(0);
  }

  #use<T>(action: (backend: Backend) => Promise<T>): Promise<T> {
    const work = this.#withRecovery(action).finally(() => this.#pending.delete(work));
    this.#pending.add(work);
    return work;
  }

  async #withRecovery<T>(action: (backend: Backend) => Promise<T>): Promise<T> {
    const giveUpAt = performance.now() + TIMEOUT_MS;
    for (let replaced = false; ; ) {
      let backend: Backend | undefined;
      try {
        this.#backend ??= this.#open();
        backend = this.#backend;
        return await action(backend);
      } catch (error) {
        if (isBusy(error) && performance.now() < giveUpAt) {
          await sleep(Math.random() * 20);
        } else if (isCorrupt(error) && !replaced) {
          replaced = true;
          await this.#setAside(backend);
        } else {
          throw error;
        }
      }
    }
  }

  #open(): Backend {
    if (!this.#file) return new MemoryCache({ maxBytes: this.#maxBytes });
    try {
      return new SqliteTables(this.#file.open(BLOCKING_WAIT_MS, usableVersion), this.#maxBytes);
    } catch (error) {
      if (isBusy(error) || isCorrupt(error)) throw error;
      return this.#memoryBecause(error);
    }
  }

  async #setAside(corrupt: Backend | undefined): Promise<void> {
    // Another call has met the same damage and dealt with it.
    if (corrupt !== this.#backend) return;
    this.#backend = undefined;
    const closing = corrupt?.close();
    try {
      const aside = this.#file?.setAside();
      if (aside) this.#warnings.push(`The cache was corrupt. It is now ${aside}; a new one began.`);
    } catch (error) {
      this.#backend = this.#memoryBecause(error);
    }
    await closing;
  }

  #memoryBecause(error: unknown): Backend {
    const reason = isWebfetchError(error)
      ? `${error.message} ${error.hint}`
      : `${this.#file?.path} can't be used (${error instanceof Error ? error.message : error}). Name a writable file in WEBFETCH_CACHE.`;
    this.#warnings.push(`The cache is in memory only: ${reason}`);
    return new MemoryCache();
  }
}
