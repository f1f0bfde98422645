import {
  type CachedHits,
  type CachedPage,
  type CachedReadOptions,
  type CallContext,
  type ErrorCode,
  type Hit,
  type Page,
  type PageFate,
  type Provenance,
  type Ranker,
  type SearchRequest,
  WebfetchError,
} from "@webfetch/core";
import { headOf, withBlocksOf } from "@webfetch/core/page";
import { provenanceOf } from "./provenance.js";
import { readMany } from "./read-many.js";
import type { Stages } from "./stages.js";

/** What became of one hit: its page, an error, or neither if it was skipped as too slow. */
export interface Reading {
  hit: Hit;
  page?: Page & Provenance;
  /** Tells one copy of the page from another. */
  storedAt?: number;
  error?: WebfetchError;
}

export const FATES = { web: "read", cache: "cached", stale: "stale" } as const;
const TOO_SLOW = new WebfetchError("timeout", "The page was too slow a moment ago.", {
  hint: "Try another source.",
});

/** Reads the pages of a hit list, as many as arrive in good time. */
export async function readPages(
  { hits, freshness, from }: CachedHits,
  { query, forceFresh }: SearchRequest,
  ranker: Ranker,
  stages: Stages,
  context: CallContext,
): Promise<Reading[]> {
  const options: CachedReadOptions = {
    purpose: "search",
    freshness,
    forceFresh,
    afterStaleHits: from === "stale",
    portion: {},
  };
  const started = performance.now();
  const report = (url: string, fate: PageFate, error?: ErrorCode): void =>
    context.emit({ type: "page", url, ms: performance.now() - started, fate, error });

  async function read(url: string, pageContext: CallContext): Promise<CachedPage> {
    try {
      const copy = await stages.readPage(url, options, pageContext);
      if (!pageContext.signal.aborted) report(url, FATES[copy.from]);
      return copy;
    } catch (thrown) {
      if (!pageContext.signal.aborted) report(url, "failed", WebfetchError.from(thrown).code);
      throw thrown;
    }
  }

  context.emit({ type: "hits", count: hits.length, from });
  const urls = hits.map(({ url }) => url);
  const isAnswered = (arrived: CachedPage[]): boolean | Promise<boolean> => {
    const pages = arrived.map(({ page }) => page);
    return ranker.looksAnswered?.(pages, query) ?? true;
  };
  const tooSlow: string[] = [];
  const outcomes = await readMany(urls, read, context, {
    graceMs: stages.graceMs,
    isAnswered,
    onTooSlow: (url) => void tooSlow.push(url),
  });
  for (const { url } of outcomes.filter(({ fate }) => fate === "skipped")) report(url, "skipped");
  // A page that merely met the call's deadline may have had no time at all.
  for (const url of tooSlow) await stages.rememberFailure?.(url, TOO_SLOW);
  return hits.map((hit, at) => {
    const outcome = outcomes[at];
    if (outcome?.fate === "failed") return { hit, error: outcome.error };
    if (outcome?.fate !== "read") return { hit };
    const { page, storedAt } = outcome.value;
    const head = { ...headOf(page), ...provenanceOf(outcome.value) };
    return { hit, page: withBlocksOf(page, head), storedAt };
  });
}
