import type { EntryOptions, Pacer, PaceState, Store, StoreInfo } from "@webfetch/core";
import { createLru } from "../create-lru.js";
import { checkedSizeCap } from "./size-cap.js";

const DEFAULT_MAX_BYTES = 50_000_000;
/** About what the engine spends on the objects around one entry. */
const ENTRY_OVERHEAD = 400;

export interface MemoryCacheOptions {
  /** Past this, the entries used least recently go. Default: 50 MB. */
  maxBytes?: number;
}

interface Entry {
  value: Uint8Array;
  digest?: Uint8Array;
  expiresAt: number;
  bytes: number;
}

/** A store that lives and ends with the process. */
export class MemoryCache implements Store, Pacer {
  readonly #maxBytes: number;
  readonly #expiring = createLru<Entry>({
    maxSize: Number.MAX_SAFE_INTEGER,
    sizeCalculation: ({ bytes }) => bytes,
  });
  /** These count towards the cap, but are never evicted. */
  readonly #permanent = new Map<string, Entry>();
  readonly #claims = new Map<string, { holder: string; expiresAt: number }>();
  readonly #counters = new Map<string, number>();
  readonly #paces = new Map<string, PaceState>();
  #permanentBytes = 0;

  constructor({ maxBytes = DEFAULT_MAX_BYTES }: MemoryCacheOptions = {}) {
    this.#maxBytes = checkedSizeCap(maxBytes);
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    const entry = this.#permanent.get(key) ?? this.#expiring.get(key);
    return entry && entry.expiresAt > Date.now() ? entry.value : undefined;
  }

  async set(key: string, value: Uint8Array, { keepMs, digest }: EntryOptions): Promise<void> {
    this.#remove(key);
    const bytes = key.length + value.length + (digest?.length ?? 0) + ENTRY_OVERHEAD;
    if (bytes > this.#maxBytes) return;
    const entry = {
      // Copies, because a small Buffer would keep Node's whole shared pool alive.
      value: new Uint8Array(value),
      digest: digest && new Uint8Array(digest),
      expiresAt: keepMs === "permanent" ? Number.POSITIVE_INFINITY : Date.now() + keepMs,
      bytes,
    };
    if (keepMs === "permanent") {
      this.#permanent.set(key, entry);
      this.#permanentBytes += bytes;
    } else this.#expiring.set(key, entry);
    while (this.#bytes > this.#maxBytes && this.#expiring.size > 0) this.#expiring.pop();
  }

  async delete(key: string): Promise<void> {
    this.#remove(key);
  }

  async *scan(prefix: string): AsyncIterable<{ key: string; digest?: Uint8Array }> {
    for (const [key, { digest, expiresAt }] of [...this.#permanent, ...this.#expiring]) {
      if (key.startsWith(prefix) && expiresAt > Date.now()) yield { key, digest };
    }
  }

  async claim(name: string, holder: string, ms: number): Promise<boolean> {
    const held = this.#claims.get(name);
    if (held && held.holder !== holder && held.expiresAt > Date.now()) return false;
    this.#claims.set(name, { holder, expiresAt: Date.now() + ms });
    return true;
  }

  async release(name: string, holder: string): Promise<void> {
    if (this.#claims.get(name)?.holder === holder) this.#claims.delete(name);
  }

  async increment(amounts: Record<string, number>): Promise<void> {
    for (const [name, amount] of Object.entries(amounts)) {
      this.#counters.set(name, (this.#counters.get(name) ?? 0) + amount);
    }
  }

  async counters(): Promise<Record<string, number>> {
    return Object.fromEntries(this.#counters);
  }

  async updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState> {
    const state = change({ ...this.#paces.get(key) });
    this.#paces.set(key, { ...state });
    return state;
  }

  async info(): Promise<StoreInfo> {
    return { location: "memory", bytes: this.#bytes, maxBytes: this.#maxBytes };
  }

  async prune(): Promise<number> {
    return this.#removeExpiringBy(Date.now());
  }

  async clear(): Promise<number> {
    return this.#removeExpiringBy(Number.MAX_VALUE);
  }

  async close(): Promise<void> {}

  get #bytes(): number {
    return this.#permanentBytes + this.#expiring.calculatedSize;
  }

  #removeExpiringBy(time: number): number {
    const expired = [...this.#expiring].filter(([, { expiresAt }]) => expiresAt <= time);
    for (const [key] of expired) this.#expiring.delete(key);
    return expired.length;
  }

  #remove(key: string): void {
    this.#permanentBytes -= this.#permanent.get(key)?.bytes ?? 0;
    this.#permanent.delete(key);
    this.#expiring.delete(key);
  }
}
