import type { CallContext, EntryOptions, Store } from "@webfetch/core";
import { MINUTE } from "../durations.js";

/**
 * Long enough for a file that many processes take turns to lock. Counted in ticks and not by the
 * clock, so that a stall of this process is not blamed on the store.
 */
const LONGEST_WAIT = { ticks: 12, tickMs: 250 };
const COOLDOWN_MS = 10_000;
const QUIET_MS = 10 * MINUTE;

export type Listener = Pick<CallContext, "emit" | "pauseClock">;
type Access = "read" | "write";

/** A store as a search may use it: a fault or a long wait is a miss, plus one warning. */
export class TolerantStore {
  readonly #store?: Store;
  /** Kept apart, as a locked file still answers reads. */
  readonly #cooldownUntil: Record<Access, number> = { read: 0, write: 0 };
  readonly #onError?: (access: Access) => void;
  readonly #failedAt: Partial<Record<Access, number>> = {};
  /** A record that can't be decoded must not use up the warning for an outage. */
  readonly #quietUntil = { store: 0, record: 0 };

  /** Without a store, every read is a miss. */
  constructor(store: Store | undefined, onError?: (access: Access) => void) {
    this.#onError = onError;
    this.#store = store;
  }

  get present(): boolean {
    return this.#store !== undefined;
  }

  get<T>(key: string, decode: (bytes: Uint8Array) => T, to: Listener): Promise<T | undefined> {
    return this.#attempt("read", to, async (store) => {
      const bytes = await store.get(key);
      this.#recover("read");
      try {
        return bytes && decode(bytes);
      } catch (error) {
        this.#onError?.("read");
        return void this.#warn("record", error, to);
      }
    });
  }

  async set(key: string, value: Uint8Array, options: EntryOptions, to: Listener): Promise<void> {
    await this.#attempt("write", to, async (store) => {
      await store.set(key, value, options);
      // A nearly full disk takes a small value between two large ones that it refuses.
      this.#recover("write", COOLDOWN_MS);
    });
  }

  async delete(key: string, to: Listener): Promise<void> {
    await this.#attempt("write", to, (store) => store.delete(key));
  }

  /** If the store can't say, the work goes ahead. */
  async claim(name: string, holder: string, ms: number, to: Listener): Promise<boolean> {
    return (await this.#attempt("write", to, (store) => store.claim(name, holder, ms))) ?? true;
  }

  async release(name: string, holder: string, to: Listener): Promise<void> {
    await this.#attempt("write", to, (store) => store.release(name, holder));
  }

  async increment(amounts: Record<string, number>, to: Listener): Promise<void> {
    await this.#attempt("write", to, (store) => store.increment(amounts));
  }

  async *scan(prefix: string, to: Listener): ReturnType<Store["scan"]> {
    try {
      if (this.#store) yield* this.#store.scan(prefix);
    } catch (error) {
      this.#fail("read", error, to);
    }
    this.#passOnWarnings(to);
  }

  /** For a record that could not be made. */
  warnOfRecord(error: unknown, to: Listener): void {
    this.#onError?.("write");
    this.#warn("record", error, to);
  }

  async #attempt<T>(
    access: Access,
    to: Listener,
    action: (store: Store) => Promise<T>,
  ): Promise<T | undefined> {
    if (!this.#store) return undefined;
    if (performance.now() < this.#cooldownUntil[access]) return void this.#onError?.(access);
    let timer: NodeJS.Timeout | undefined;
    const tooSlow = new Promise<never>((_, reject) => {
      let ticks = 0;
      timer = setInterval(() => {
        if (++ticks < LONGEST_WAIT.ticks) return;
        this.#cooldownUntil[access] = performance.now() + COOLDOWN_MS;
        reject(new Error("it did not answer in time"));
      }, LONGEST_WAIT.tickMs);
    });
    const resume = to.pauseClock?.();
    try {
      return await Promise.race([action(this.#store), tooSlow]);
    } catch (error) {
      this.#fail(access, error, to);
      return undefined;
    } finally {
      resume?.();
      clearInterval(timer);
      this.#passOnWarnings(to);
    }
  }

  #passOnWarnings(to: Listener): void {
    for (const message of this.#store?.takeWarnings?.() ?? [])
      to.emit({ type: "warning", message });
  }

  #fail(access: Access, error: unknown, to: Listener): void {
    this.#failedAt[access] = performance.now();
    this.#onError?.(access);
    this.#warn("store", error, to);
  }

  /** Once the store works again, its next fault is a new one and gets its own warning. */
  #recover(access: Access, afterMs = 0): void {
    const failedAt = this.#failedAt[access];
    if (failedAt === undefined || performance.now() - failedAt < afterMs) return;
    this.#failedAt[access] = undefined;
    this.#quietUntil.store = 0;
  }

  #warn(about: "store" | "record", error: unknown, to: Listener): void {
    if (performance.now() < this.#quietUntil[about]) return;
    this.#quietUntil[about] = performance.now() + QUIET_MS;
    const reason = (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
    to.emit({ type: "warning", message: `The cache failed (${reason}). Going on without it.` });
  }
}
