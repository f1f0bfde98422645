import type { CachedHits, CachedPage, CachedSource } from "@webfetch/cache";
import {
  type CallContext,
  type ErrorCode,
  type Hit,
  type Page,
  type PageFate,
  WebfetchError,
} from "@webfetch/core";
import { readMany } from "@webfetch/fetch-extract";
import { looksAnswered } from "@webfetch/rank";
import type { Gathered, Provenance, SearchRequest } from "@webfetch/tools";
import type { Edition } from "./rank-once.js";

interface Reading {
  source: CachedSource;
  graceMs: number;
  readFile(url: string, context: CallContext): Promise<Page>;
}

interface Found extends Gathered {
  edition?: Edition;
}

const FATES = { web: "read", cache: "cached", stale: "stale" } as const;
const TOO_SLOW = new WebfetchError("timeout", "The page was too slow a moment ago.", {
  hint: "Try another source.",
});

export function provenanceOf({
  from,
  ageMs,
}: Pick<CachedHits | CachedPage, "from" | "ageMs">): Provenance {
  if (from === "web" || from === "provider") return { cached: false };
  return { cached: true, ageMs: Math.round(ageMs), ...(from === "stale" && { stale: true }) };
}

/** None for local files, which change without the cache's knowing. */
function editionOf(hits: Hit[], copies: (CachedPage | undefined)[]): Edition | undefined {
  if (hits.some(({ url }) => url.startsWith("file:"))) return undefined;
  return {
    name: JSON.stringify([hits, copies.map((copy) => copy?.storedAt)]),
    isNew: copies.some((copy) => copy?.from === "web"),
  };
}

/** Reads the pages of a hit list, as many as arrive in good time. */
export async function gather(
  { query, forceFresh }: SearchRequest,
  found: CachedHits,
  { source, graceMs, readFile }: Reading,
  context: CallContext,
): Promise<Found> {
  const { hits, providers, notes, matchedQuery, freshness, from } = found;
  const options = { freshness, forceFresh, afterStaleHits: from === "stale" };
  const started = performance.now();
  const tell = (url: string, fate: PageFate, error?: ErrorCode): void =>
    context.emit({ type: "page", url, ms: performance.now() - started, fate, error });

  async function read(url: string, pageContext: CallContext): Promise<CachedPage> {
    try {
      // The search stage lets a file: URL through only from the local provider.
      const copy: CachedPage = url.startsWith("file:")
        ? { page: await readFile(url, pageContext), from: "web", ageMs: 0, storedAt: Date.now() }
        : await source.read(url, options, pageContext);
      if (!pageContext.signal.aborted) tell(url, FATES[copy.from]);
      return copy;
    } catch (thrown) {
      if (!pageContext.signal.aborted) tell(url, "failed", WebfetchError.from(thrown).code);
      throw thrown;
    }
  }

  context.emit({ type: "hits", count: hits.length, from });
  const urls = hits.map(({ url }) => url);
  const isAnswered = (arrived: CachedPage[]): boolean => {
    const pages = arrived.map(({ page }) => page);
    return looksAnswered(pages, query);
  };
  const outcomes = await readMany(urls, read, context, { graceMs, isAnswered });
  for (const { url } of outcomes.filter(({ fate }) => fate === "skipped")) {
    tell(url, "skipped");
    if (!url.startsWith("file:")) await source.rememberFailure(url, TOO_SLOW);
  }
  const readings = hits.map((hit, at) => {
    const outcome = outcomes[at];
    if (outcome?.fate === "read")
      return { hit, page: { ...outcome.value.page, ...provenanceOf(outcome.value) } };
    return { hit, error: outcome?.fate === "failed" ? outcome.error : undefined };
  });
  const copies = outcomes.map((outcome) => (outcome.fate === "read" ? outcome.value : undefined));
  const edition = editionOf(hits, copies);
  return { providers, notes, matchedQuery, readings, edition, ...provenanceOf(found) };
}
