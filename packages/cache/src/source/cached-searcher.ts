import {
  type CachedHits,
  type CallContext,
  type Freshness,
  type HitList,
  type HitSource,
  type Searcher,
  type SearchQuery,
  WebfetchError,
} from "@webfetch/core";
import type { SimilarQueries } from "../similar/similar-queries.js";
import { filtersOf, hitsKey } from "./keys.js";
import { ageOf, type Dated, isFresh, KEEP_MS, LIFETIME_MS, newest } from "./lifetimes.js";
import { onceAcrossProcesses } from "./once-across-processes.js";
import { packJson, unpackJson } from "./records.js";
import { SharedWork } from "./shared-work.js";
import type { Listener, TolerantStore } from "./tolerant-store.js";

export type FoundHits = Omit<CachedHits, "freshness">;

interface StoredHits extends Dated {
  list: HitList;
}

interface SearcherOptions {
  similar?: SimilarQueries;
  /** Callers may be different people, so a personal list goes only to the one who asked for it. */
  shared?: boolean;
}

function served(stored: StoredHits, from: HitSource): FoundHits {
  return { ...stored.list, from, ageMs: ageOf(stored) };
}

/** A `Searcher` behind the store: lifetimes, similar queries, stale hits and shared work. */
export class CachedSearcher {
  readonly #searcher: Searcher;
  readonly #store: TolerantStore;
  readonly #similar?: SimilarQueries;
  readonly #shared: boolean;
  readonly #work = new SharedWork<FoundHits>();

  constructor(
    searcher: Searcher,
    store: TolerantStore,
    { similar, shared = false }: SearcherOptions,
  ) {
    this.#searcher = searcher;
    this.#store = store;
    this.#similar = similar;
    this.#shared = shared;
  }

  async search(
    query: SearchQuery,
    { freshness, forceFresh }: { freshness: Freshness; forceFresh: boolean },
    context: CallContext,
  ): Promise<FoundHits> {
    const stored = forceFresh ? undefined : await this.lookUp(query, freshness, context);
    if (stored && stored.from !== "stale") return stored;
    const key = this.#keyOf(query);
    let hasJoined = true;
    try {
      const found = await this.#work.run(key, { anew: forceFresh }, context, (shared) => {
        hasJoined = false;
        const perform = (): Promise<FoundHits> => this.#ask(query, shared);
        if (forceFresh) return perform();
        return onceAcrossProcesses(this.#store, key, shared, {
          stored: () => this.#justStored(query, shared),
          perform,
        });
      });
      return hasJoined && !this.#mayShare(found) ? await this.#ask(query, context) : found;
    } catch (thrown) {
      if (!stored || context.signal.aborted) throw thrown;
      return { ...stored, notes: [WebfetchError.from(thrown).message] };
    }
  }

  /** Fresh hits for this query or a similar one; failing that, stale ones. Asks no provider. */
  async lookUp(
    query: SearchQuery,
    freshness: Freshness,
    context: CallContext,
  ): Promise<FoundHits | undefined> {
    const own = await this.#get(query, context);
    if (own && isFresh(own, freshness)) return served(own, "cache");
    let stale = own?.list.hits.length ? served(own, "stale") : undefined;
    const filters = filtersOf(this.#searcher.id, query);
    for await (const matchedQuery of this.#similar?.matching(filters, query.query, context) ?? []) {
      const other = await this.#get({ ...query, query: matchedQuery }, context);
      // Rewording is how a caller tries again after finding nothing.
      if (!other?.list.hits.length) continue;
      if (isFresh(other, freshness)) return { ...served(other, "similar"), matchedQuery };
      stale ??= { ...served(other, "stale"), matchedQuery };
    }
    return stale;
  }

  #mayShare({ personal }: HitList): boolean {
    return !(personal && this.#shared);
  }

  #keyOf(query: SearchQuery): string {
    return hitsKey(filtersOf(this.#searcher.id, query), query.query);
  }

  async #get(query: SearchQuery, to: Listener): Promise<StoredHits | undefined> {
    const stored = newest([await this.#store.get(this.#keyOf(query), unpackJson<StoredHits>, to)]);
    // One person's command line may use the same file as the team's server.
    return stored && this.#mayShare(stored.list) ? stored : undefined;
  }

  /** By the strictest lifetime, as callers with any freshness may share the work. */
  async #justStored(query: SearchQuery, to: Listener): Promise<FoundHits | undefined> {
    const stored = await this.#get(query, to);
    return stored && isFresh(stored, "realtime") ? served(stored, "cache") : undefined;
  }

  async #ask(query: SearchQuery, context: CallContext): Promise<FoundHits> {
    const storedAt = Date.now();
    const list = await this.#searcher.search(query, context);
    await this.#put(query, { storedAt, list }, context);
    return { ...list, from: "provider", ageMs: 0 };
  }

  async #put(query: SearchQuery, record: StoredHits, to: Listener): Promise<void> {
    const { hits, maxStorageMs = KEEP_MS } = record.list;
    // That nothing was found is the answer most likely to change.
    const keepMs = Math.min(maxStorageMs, hits.length > 0 ? KEEP_MS : LIFETIME_MS.realtime);
    if (keepMs <= 0 || !this.#mayShare(record.list)) return;
    // A slow request must not replace what a later one brought.
    const rival = await this.#get(query, to);
    if (rival && rival.storedAt > record.storedAt) return;
    await Promise.all([
      this.#store.set(this.#keyOf(query), packJson(record), { keepMs }, to),
      this.#similar?.add(filtersOf(this.#searcher.id, query), query.query, keepMs, to),
    ]);
  }
}
