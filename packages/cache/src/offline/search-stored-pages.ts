import {
  type CallContext,
  type Hit,
  type SearchQuery,
  type TimeRange,
  WebfetchError,
} from "@webfetch/core";
import { DAY } from "../durations.js";
import { readWording } from "../similar/read-wording.js";
import type { FoundHits } from "../source/cached-searcher.js";
import { ageOf } from "../source/lifetimes.js";
import type { PageStore, StoredPage } from "../source/page-store.js";
import { countsIn, differentWordsIn, wordHashes } from "./word-digest.js";

const RANGE_DAYS: Record<TimeRange, number> = { day: 1, week: 7, month: 31, year: 366 };
/** A page with less of the query's words than this is about something else. */
const LEAST_SHARE = 1 / 3;
/** Bounds the pages unpacked for a filter that few of them pass. */
const MOST_OPENED = 2000;
const [K1, B] = [1.2, 0.75];

interface Candidate {
  key: string;
  /** Of each of the query's words. */
  counts: number[];
  length: number;
}

/** The keys of the pages that have enough of the words, best first by BM25. */
async function rankedKeys(
  pageStore: PageStore,
  hashes: number[],
  context: CallContext,
): Promise<string[]> {
  const candidates: Candidate[] = [];
  let [pages, totalLength] = [0, 0];
  for await (const { key, digest } of pageStore.digests(context)) {
    context.signal.throwIfAborted();
    if (!digest) continue;
    const [counts, length] = [countsIn(digest, hashes), differentWordsIn(digest)];
    pages++;
    totalLength += length;
    if (counts.some(Boolean)) candidates.push({ key, counts, length });
  }
  const weights = hashes.map((_, word) => {
    const holders = candidates.filter(({ counts }) => counts[word]).length;
    return Math.log(1 + (pages - holders + 0.5) / (holders + 0.5));
  });
  const scoreOf = ({ counts, length }: Candidate): number => {
    const damping = K1 * (1 - B + (B * length * pages) / totalLength);
    return counts.reduce(
      (sum, count, word) => sum + ((weights[word] ?? 0) * count) / (count + damping),
      0,
    );
  };
  return candidates
    .filter(({ counts }) => counts.filter(Boolean).length >= hashes.length * LEAST_SHARE)
    .map((candidate) => ({ key: candidate.key, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score)
    .map(({ key }) => key);
}

function passesFilters({ page }: StoredPage, query: SearchQuery): boolean {
  const { includeDomains = [], excludeDomains = [], timeRange } = query;
  const host = `.${new URL(page.url).hostname}`;
  const isUnder = (domain: string): boolean => host.endsWith(`.${domain}`);
  if (excludeDomains.some(isUnder)) return false;
  if (includeDomains.length > 0 && !includeDomains.some(isUnder)) return false;
  // A date has no time of day, hence the extra day.
  return (
    !timeRange ||
    !page.date ||
    Date.now() - Date.parse(page.date) < (RANGE_DAYS[timeRange] + 1) * DAY
  );
}

/** Hits from a full-text search of the stored pages, whatever their age. */
export async function searchStoredPages(
  pageStore: PageStore,
  query: SearchQuery,
  context: CallContext,
): Promise<FoundHits> {
  const topic = readWording(query.query)
    .terms.map(({ word }) => word)
    .join(" ");
  const keys = await rankedKeys(pageStore, [...new Set(wordHashes(topic || query.query))], context);
  const hits = new Map<string, Hit>();
  let ageMs = 0;
  for (const key of keys.slice(0, MOST_OPENED)) {
    if (hits.size >= query.count) break;
    context.signal.throwIfAborted();
    const stored = await pageStore.byKey(key, context);
    if (!stored || hits.has(stored.page.url) || !passesFilters(stored, query)) continue;
    const { url, title, date } = stored.page;
    hits.set(url, { url: stored.url, title, snippet: "", date });
    ageMs = Math.max(ageMs, ageOf(stored));
  }
  if (hits.size === 0) {
    throw new WebfetchError("not_cached", "Offline mode is on, and no stored page matches.", {
      hint: "Try other words, or turn offline mode off to search the web.",
    });
  }
  const notes = ["Offline: only stored pages were searched."];
  return { hits: [...hits.values()], providers: [], notes, from: "offline", ageMs };
}
