import {
  type CallContext,
  type Freshness,
  type HitList,
  type HitSource,
  type Searcher,
  type SearchQuery,
  WebfetchError,
} from "@webfetch/core";
import { filtersOf, hitsKey } from "./keys.js";
import { ageOf, type Dated, isFresh, KEEP_MS, LIFETIME_MS, newest } from "./lifetimes.js";
import { onceAcrossProcesses } from "./once-across-processes.js";
import { decodeJson, encodeJson } from "./records.js";
import { SharedWork } from "./shared-work.js";
import type { Listener, TolerantStore } from "./tolerant-store.js";

export interface FoundHits extends HitList {
  from: HitSource;
  /** Since a provider was asked. */
  ageMs: number;
  /** The earlier query whose hits these are, if it was worded differently. */
  matchedQuery?: string;
}

interface StoredHits extends Dated {
  query: string;
  list: HitList;
}

function served(stored: StoredHits, from: HitSource): FoundHits {
  return { ...stored.list, from, ageMs: ageOf(stored) };
}

/** A `Searcher` behind the store: lifetimes, similar queries, stale hits and shared work. */
export class CachedSearcher {
  readonly #searcher: Searcher;
  readonly #store: TolerantStore;
  readonly #work = new SharedWork<FoundHits>();

  constructor(searcher: Searcher, store: TolerantStore) {
    this.#searcher = searcher;
    this.#store = store;
  }

  async search(
    query: SearchQuery,
    { freshness, forceFresh }: { freshness: Freshness; forceFresh: boolean },
    context: CallContext,
  ): Promise<FoundHits> {
    const key = hitsKey(filtersOf(this.#searcher.id, query), query.query);
    const stored = forceFresh ? undefined : await this.#get(key, context);
    if (stored && isFresh(stored, freshness)) return served(stored, "cache");
    try {
      return await this.#work.run(key, { anew: forceFresh }, context, (shared) => {
        const perform = (): Promise<FoundHits> => this.#ask(key, query, shared);
        if (forceFresh) return perform();
        return onceAcrossProcesses(this.#store, key, shared, {
          stored: () => this.#justStored(key, shared),
          perform,
        });
      });
    } catch (thrown) {
      if (!stored || context.signal.aborted) throw thrown;
      const notes = [WebfetchError.from(thrown).message];
      return { ...served(stored, "stale"), notes };
    }
  }

  async #get(key: string, to: Listener): Promise<StoredHits | undefined> {
    return newest([await this.#store.get(key, decodeJson<StoredHits>, to)]);
  }

  /** By the strictest lifetime, as callers with any freshness may share the work. */
  async #justStored(key: string, to: Listener): Promise<FoundHits | undefined> {
    const stored = await this.#get(key, to);
    return stored && isFresh(stored, "realtime") ? served(stored, "cache") : undefined;
  }

  async #ask(key: string, query: SearchQuery, context: CallContext): Promise<FoundHits> {
    const storedAt = Date.now();
    const list = await this.#searcher.search(query, context);
    await this.#put(key, { storedAt, query: query.query, list }, context);
    return { ...list, from: "provider", ageMs: 0 };
  }

  async #put(key: string, record: StoredHits, to: Listener): Promise<void> {
    const { hits, maxStorageMs = KEEP_MS } = record.list;
    // That nothing was found is the answer most likely to change.
    const keepMs = Math.min(maxStorageMs, hits.length > 0 ? KEEP_MS : LIFETIME_MS.realtime);
    if (keepMs <= 0) return;
    // A slow request must not replace what a later one brought.
    const rival = await this.#get(key, to);
    if (rival && rival.storedAt > record.storedAt) return;
    await this.#store.set(key, encodeJson(record), { keepMs }, to);
  }
}
