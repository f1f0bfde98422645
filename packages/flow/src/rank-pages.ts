import { hash } from "node:crypto";
import {
  type CallContext,
  type Page,
  type Ranker,
  type RankRequest,
  type RankResult,
  WebfetchError,
} from "@webfetch/core";
import type { Reading } from "./read-pages.js";
import type { Stages } from "./stages.js";

/** How to tell that a search is an exact repeat. */
export interface Repeat {
  rankings: Stages["rankings"];
  /** Names the hits, and which copy of each page was read. */
  copies: string;
  /** Some pages were just downloaded, so no earlier ranking is of them. */
  isNew: boolean;
}

export function repeatOf(readings: Reading[], { rankings }: Stages): Repeat {
  return {
    rankings,
    copies: JSON.stringify(
      readings.map(({ hit, storedAt, page }) => [hit, storedAt, page?.partial?.last]),
    ),
    isNew: readings.some(({ page }) => page && !page.cached),
  };
}

/** A ranker may be anyone's, so what it returns is not taken on trust. */
function checked(result: RankResult, { pages }: RankRequest): RankResult {
  const isText = (value: unknown): boolean => typeof value === "string";
  const isValid =
    Array.isArray(result?.excerpts) &&
    result.excerpts.every(
      (each) =>
        pages.includes(each?.page) && Array.isArray(each.passages) && each.passages.every(isText),
    ) &&
    (result.missing?.every(isText) ?? true) &&
    (!result.next || pages.includes(result.next.page)) &&
    result.confidence >= 0 &&
    result.confidence <= 1;
  if (isValid) return result;
  throw new WebfetchError("invalid_setting", "The ranker returned something that is no ranking.", {
    hint: "Return excerpts of the pages that it was given, and a confidence from 0 to 1.",
  });
}

// Stored as JSON with each page as its place in the list, which holds on to no page's text.
const encode = (result: RankResult, pages: readonly Page[]): string =>
  JSON.stringify(result, (key, value) => (key === "page" ? pages.indexOf(value) : value));
const decode = (json: string, pages: readonly Page[]): RankResult =>
  JSON.parse(json, (key, value) => (key === "page" ? pages[value] : value));

/** Asks the ranker, unless it has finished this very request before. */
export async function rankPages(
  ranker: Ranker,
  request: RankRequest,
  context: CallContext,
  repeat?: Repeat,
): Promise<RankResult> {
  const { query, pages, maxTokens, wholeLists } = request;
  if (pages.length === 0) return { excerpts: [], confidence: 0, finished: true };
  const rankings = ranker.id === undefined ? undefined : repeat?.rankings;
  const key = hash(
    "sha256",
    JSON.stringify([ranker.id, query, maxTokens, wholeLists, repeat?.copies]),
  );
  const known = repeat?.isNew ? undefined : rankings?.get(key);
  const started = performance.now();
  const result = known
    ? decode(known, pages)
    : checked(await ranker.rank(request, context), request);
  if (!known && result.finished) rankings?.set(key, encode(result, pages));
  const { reranked = false, picks = [] } = result;
  context.emit({ type: "rank", ms: known ? 0 : performance.now() - started, reranked, picks });
  return result;
}
