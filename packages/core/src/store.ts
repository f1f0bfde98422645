/**
 * Where a cache keeps its bytes. It holds no policy: lifetimes, keys and formats belong to the
 * layer above. Any method may reject, which that layer treats as a miss.
 */
export interface Store {
  /** Several people use it, so it gets no page that its server marked `private`. */
  readonly shared?: boolean;
  /** The value, unless it has lapsed or been evicted. Counts as a use of the entry. */
  get(key: string): Promise<Uint8Array | undefined>;
  /** Replaces the whole entry. A full store evicts those used least recently. */
  set(key: string, value: Uint8Array, options: EntryOptions): Promise<void>;
  delete(key: string): Promise<void>;
  /** Each live entry whose key starts with `prefix`, once, in any order. Not a use. */
  scan(prefix: string): AsyncIterable<{ key: string; digest?: Uint8Array }>;

  /** Takes or renews a lease for `ms`. False if another holder has it. */
  claim(name: string, holder: string, ms: number): Promise<boolean>;
  /** Ends a lease, if `holder` still has it. */
  release(name: string, holder: string): Promise<void>;

  /** Adds whole numbers to named counters, atomically. Counters are never evicted or cleared. */
  increment(amounts: Record<string, number>): Promise<void>;
  counters(): Promise<Record<string, number>>;

  info(): Promise<StoreInfo>;
  /** Frees what has lapsed or is over the size cap, and resolves to the number of entries gone. */
  prune(): Promise<number>;
  /** Removes every entry but the permanent ones, and resolves to how many. */
  clear(): Promise<number>;
  /** Finishes pending writes and lets go of files and sockets. A later call opens them again. */
  close(): Promise<void>;
  /** Hands over, once each, sentences about trouble that the store has worked around. */
  takeWarnings?(): string[];
}

export interface EntryOptions {
  /** How long it may stay. A permanent entry is also safe from eviction and from `clear`. */
  keepMs: number | "permanent";
  /** A short description that `scan` returns without reading the value. */
  digest?: Uint8Array;
}

export interface StoreInfo {
  /** A path, an address without credentials, or `memory`. */
  location: string;
  bytes: number;
  maxBytes?: number;
}
