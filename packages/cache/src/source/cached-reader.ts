import {
  type CachedPage,
  type CachedReadOptions,
  type CallContext,
  type FetchedPage,
  type Page,
  type Portion,
  type Reader,
  type ReadLimits,
  WebfetchError,
} from "@webfetch/core";
import { missingPortion, withLaterPages } from "@webfetch/core/page";
import { MINUTE } from "../durations.js";
import { MemoryCache } from "../stores/memory-cache.js";
import type { Background } from "./background.js";
import { FailureMemory } from "./failure-memory.js";
import { ageOf, isFresh, isWithinMaxAge, newest } from "./lifetimes.js";
import { onceAcrossProcesses } from "./once-across-processes.js";
import { PageStore, type PageStoreSettings, type StoredPage } from "./page-store.js";
import { SharedWork } from "./shared-work.js";
import { type Listener, TolerantStore } from "./tolerant-store.js";
import { UnpackedPages } from "./unpacked-pages.js";

const SLICE_COPY_MS = 15 * MINUTE;
const SLICE_COPIES_BYTES = 20_000_000;

interface Outcome extends CachedPage {
  /** All that is known of the page. */
  copy: Omit<FetchedPage, "noStore">;
  /** The store may not have it. */
  isUnstored?: boolean;
  /** The portion that it has just been read for. */
  readFor?: Portion;
  /** Resolves when the store has it. */
  storing?: Promise<void>;
}

function served(copy: StoredPage, from: CachedPage["from"]): Outcome {
  return { page: copy.page, from, ageMs: ageOf(copy), storedAt: copy.storedAt, copy };
}

const firstPageOf = ({ partial }: Page): number => partial?.first ?? 1;

/** A search goes by its question alone. A page asked for by name obeys its server too. */
function isUsable(
  copy: StoredPage,
  { purpose, freshness = "realtime" }: CachedReadOptions,
): boolean {
  const obeysMaxAge = purpose !== "search" || copy.policy?.provisional;
  return isFresh(copy, freshness) && (!obeysMaxAge || isWithinMaxAge(copy));
}

function acceptsStale(
  copy: StoredPage,
  { purpose, freshness, afterStaleHits }: CachedReadOptions,
): boolean {
  if (purpose !== "search" && copy.policy?.mustRevalidate && !isWithinMaxAge(copy)) return false;
  return freshness !== "realtime" || afterStaleHits === true;
}

/** A `Reader` behind the store: lifetimes, revalidation, remembered failures and shared work. */
export class CachedReader {
  readonly pageStore: PageStore;
  readonly #reader: Reader;
  readonly #store: TolerantStore;
  readonly #background: Background;
  readonly #offline: boolean;
  readonly #failures: FailureMemory;
  /** Pages that may not be stored, held in this process only for their later slices. */
  readonly #sliceCopies: PageStore;
  readonly #unpacked = new UnpackedPages();
  readonly #work = new SharedWork<Outcome>();

  constructor(
    reader: Reader,
    store: TolerantStore,
    background: Background,
    settings: PageStoreSettings & { offline?: boolean; shared?: boolean },
  ) {
    this.pageStore = new PageStore(store, this.#unpacked, settings);
    this.#reader = reader;
    this.#store = store;
    this.#background = background;
    this.#offline = settings.offline ?? false;
    this.#failures = new FailureMemory(store);
    const memory = new MemoryCache({ maxBytes: SLICE_COPIES_BYTES });
    this.#sliceCopies = new PageStore(new TolerantStore(memory), this.#unpacked, {
      ...settings,
      shared: false,
    });
  }

  async read(url: string, options: CachedReadOptions, context: CallContext): Promise<CachedPage> {
    // Even a read of the whole goes in steps, so that one that runs out of time keeps its work.
    const { portion = {} } = options;
    let found = await this.#find(url, { ...options, portion }, context);
    if (found.readFor !== portion) found = await this.#readOn(url, found, portion, context);
    while (!options.portion && found.page.partial)
      found = await this.#readOn(url, found, portion, context);
    const { page, from, ageMs, storedAt } = found;
    const own = options.purpose === "search" ? page : this.#unpacked.detach(page);
    return { page: own, from, ageMs, storedAt };
  }

  /**
   * Reads what a partial page lacks of `portion` from its stored file. Of two runs of pages the
   * earlier is kept, since it is the one that can grow into the whole.
   */
  async #readOn(
    url: string,
    found: Outcome,
    portion: Portion,
    context: CallContext,
  ): Promise<Outcome> {
    const { page: held, copy, storedAt } = found;
    const missing = missingPortion(held, portion);
    if (!missing) return found;
    const read =
      copy.file && (await this.#reader.readPortion?.(held.url, copy.file, missing, context));
    if (!read) throw new Error("The reader gave part of a page, and no way to read the rest.");
    const page = missing.resume ? withLaterPages(held, read) : read;
    if (firstPageOf(page) <= firstPageOf(held)) {
      const store = found.isUnstored ? this.#sliceCopies : this.pageStore;
      const timing = { storedAt, ...(found.isUnstored && { keepMs: SLICE_COPY_MS }) };
      await this.#background.leave(store.put(url, { ...copy, page }, timing, context));
    }
    return { ...found, page };
  }

  rememberFailure(url: string, error: WebfetchError, to: Listener): Promise<void> {
    return this.#failures.remember(this.pageStore.idOf(url), error, to);
  }

  async #find(url: string, options: CachedReadOptions, context: CallContext): Promise<Outcome> {
    const { forceFresh, sameCopy } = options;
    if (forceFresh && !this.#offline) return this.#fromWeb(url, undefined, options, context);
    const copy = await this.pageStore.get(url, context);
    const earlier = sameCopy && newest([copy, await this.#sliceCopies.get(url, context)]);
    if (earlier) return { ...served(earlier, "cache"), isUnstored: earlier !== copy };
    if (copy && isUsable(copy, options)) return served(copy, "cache");
    if (this.#offline) {
      if (copy) return served(copy, "stale");
      throw new WebfetchError("not_cached", "Offline mode is on, and this page is not stored.", {
        hint: "Turn offline mode off to fetch it.",
      });
    }
    try {
      await this.#throwIfJustFailed(url, copy, options, context);
      return await this.#fromWeb(url, copy, options, context);
    } catch (thrown) {
      const { retryable, status = 0 } = WebfetchError.from(thrown);
      const isOutage = (retryable || status >= 500) && !context.signal.aborted;
      if (copy && isOutage && acceptsStale(copy, options)) return served(copy, "stale");
      throw thrown;
    }
  }

  /** A page asked for by name gets another try whenever one could help. */
  async #throwIfJustFailed(
    url: string,
    copy: StoredPage | undefined,
    { purpose }: CachedReadOptions,
    to: Listener,
  ): Promise<void> {
    const error = await this.#failures.recall(this.pageStore.idOf(url), copy?.storedAt ?? 0, to);
    if (error && (purpose === "search" || !error.retryable)) throw error;
  }

  async #fromWeb(
    url: string,
    copy: StoredPage | undefined,
    options: CachedReadOptions,
    context: CallContext,
  ): Promise<Outcome> {
    const id = this.pageStore.idOf(url);
    const anew = options.forceFresh ?? false;
    const { beforeHop, portion } = options;
    // A read by name must not inherit the refusals of one that follows a link.
    const job = beforeHop ? `${id} limited` : id;
    const result = await this.#work.run(job, { anew }, context, (shared) => {
      const perform = (): Promise<Outcome> =>
        this.#fetch(url, copy, shared, { beforeHop, portion });
      if (anew) return perform();
      const stored = async (): Promise<Outcome | undefined> => {
        const latest = await this.pageStore.get(url, shared);
        // Only what was fetched meanwhile, as callers with any freshness may have joined.
        const isNew = latest && latest.storedAt !== copy?.storedAt && isFresh(latest, "realtime");
        if (isNew) return served(latest, "cache");
        await this.#throwIfJustFailed(url, latest, options, shared);
        return undefined;
      };
      const finish = (release: () => Promise<void>, result?: Outcome): Promise<void> =>
        result?.storing ? this.#background.leave(result.storing.then(release)) : release();
      return onceAcrossProcesses(this.#store, id, shared, { stored, perform, finish });
    });
    if (result.isUnstored && options.purpose !== "search") {
      const timing = { storedAt: result.storedAt, keepMs: SLICE_COPY_MS };
      await this.#background.leave(this.#sliceCopies.put(url, result.copy, timing, context));
    }
    return result;
  }

  async #fetch(
    url: string,
    copy: StoredPage | undefined,
    context: CallContext,
    limits: ReadLimits,
  ): Promise<Outcome> {
    const storedAt = Date.now();
    const fetched = await this.#ask(url, copy, context, limits);
    if (fetched === "unchanged") {
      // Only a request that carried the copy's validators gets this answer.
      const confirmed = copy as StoredPage;
      const result = { ...served(confirmed, "cache"), ageMs: 0, storedAt };
      return this.#keep(url, result, context);
    }
    const result: Outcome = {
      page: fetched.page,
      from: "web",
      ageMs: 0,
      storedAt,
      copy: fetched,
      readFor: limits.portion,
    };
    if (fetched.noStore || !this.#store.present || !this.pageStore.admits(fetched.policy)) {
      await this.#forget(url, context);
      return { ...result, isUnstored: true };
    }
    return this.#keep(url, result, context);
  }

  async #keep(url: string, result: Outcome, to: Listener): Promise<Outcome> {
    const storing = this.pageStore.put(url, result.copy, { storedAt: result.storedAt }, to);
    await this.#background.leave(storing);
    return { ...result, storing };
  }

  async #ask(
    url: string,
    copy: StoredPage | undefined,
    context: CallContext,
    limits: ReadLimits,
  ): Promise<FetchedPage | "unchanged"> {
    try {
      // A copy with no policy may have been cut short, which a 304 would confirm for good.
      return copy?.policy && (copy.validators.etag || copy.validators.lastModified)
        ? await this.#reader.revalidate(url, copy.validators, context, limits)
        : await this.#reader.read(url, context, limits);
    } catch (thrown) {
      if (context.signal.aborted) throw thrown;
      const error = WebfetchError.from(thrown);
      if (error.code === "not_found") await this.#forget(url, context);
      await this.rememberFailure(url, error, context);
      throw thrown;
    }
  }

  async #forget(url: string, to: Listener): Promise<void> {
    const copy = await this.pageStore.get(url, to);
    if (copy) await this.pageStore.remove(copy, to);
  }
}
