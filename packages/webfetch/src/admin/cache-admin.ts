import {
  type Assumptions,
  type CacheInfo,
  clearCache,
  describeCache,
  type Finding,
  readStats,
  type Stats,
  saveFinding,
} from "@webfetch/cache";
import { isWebfetchError, type Store, WebfetchError } from "@webfetch/core";
import { type PipelineOptions, resolveSettings } from "../settings/resolve.js";
import { openStore } from "../stages/open-store.js";
import { homeOf, scopeOf } from "../stages/parts.js";

/** Each call opens the store and closes it again. Unlike a search, it rejects if the store fails. */
export interface CacheAdmin {
  info(): Promise<CacheInfo>;
  stats(assumptions?: Partial<Assumptions>): Promise<Stats>;
  /** Resolves to the number of entries removed, as `clear` does. */
  prune(): Promise<number>;
  clear(options?: { findings?: boolean }): Promise<number>;
  saveFinding(finding: Finding): Promise<void>;
}

function cacheFailure(message: string): WebfetchError {
  return new WebfetchError("cache_failed", message, {
    hint: "The cache is set by WEBFETCH_CACHE.",
  });
}

/** The cache that a pipeline with these options would use. */
export function openCache(options: PipelineOptions = {}): CacheAdmin {
  const settings = resolveSettings(options);

  async function use<T>(action: (store: Store) => Promise<T>): Promise<T> {
    const store = await openStore(settings, homeOf(settings));
    if (!store) throw cacheFailure("The cache is off.");
    try {
      const result = await action(store);
      const [warning] = store.takeWarnings?.() ?? [];
      // A stand-in in memory would report an empty cache, and forget what it is given.
      if (warning && (await store.info()).location === "memory") throw cacheFailure(warning);
      if (warning) settings.onEvent?.({ type: "warning", message: warning });
      return result;
    } catch (error) {
      throw isWebfetchError(error)
        ? error
        : cacheFailure(`The cache failed: ${(error as Error).message}.`);
    } finally {
      await store.close();
    }
  }

  return {
    info: () => use(describeCache),
    stats: (assumptions) => use((store) => readStats(store, assumptions)),
    prune: () => use((store) => store.prune()),
    clear: (what) => use((store) => clearCache(store, what)),
    saveFinding: (finding) => use((store) => saveFinding(store, scopeOf(settings), finding)),
  };
}
