import { type HitList, type Page, WebfetchError } from "@webfetch/core";
import { estimateTokens } from "@webfetch/core/text";
import { oneLine, printable, sourceLabel } from "../labels.js";
import type { Provenance, SearchResult, Source } from "../types.js";
import { commonestError, gatherEvidence, type Reading, unreadNotes } from "./evidence.js";
import { noteLines, statusCost } from "./format.js";
import type { SearchRequest } from "./request.js";

/** All that was found for a query, before ranking. */
export interface Gathered extends Omit<HitList, "hits">, Provenance {
  matchedQuery?: string;
  readings: Reading[];
}

export type RankPages = (
  pages: Page[],
  budget: { maxTokens: number; labelCost: (page: Page) => number },
) => Promise<{ excerpts: { page: Page; passages: string[] }[]; weak: boolean }>;

const NOTES = {
  noHits: "No results. Try other words or fewer filters.",
  weak: "Weak evidence: the pages barely match. Try other words.",
  noRoom: "No passage fits beside its source's address. Raise max_tokens.",
};

function oldest(found: Gathered, pages: (Provenance | undefined)[]): Provenance {
  const used = [found, ...pages];
  const ages = used.flatMap((each) => (each?.cached ? (each.ageMs ?? 0) : []));
  return {
    cached: found.cached,
    ...(ages.length > 0 && { ageMs: Math.max(...ages) }),
    ...(used.some((each) => each?.stale) && { stale: true }),
  };
}

function nothingRead(readings: Reading[]): WebfetchError {
  const cause = commonestError(readings);
  const message = `The search had ${readings.length} ${readings.length === 1 ? "hit" : "hits"}, but no page could be read.`;
  if (!cause)
    return new WebfetchError("timeout", `${message} All were too slow.`, { hint: "Try again." });
  return new WebfetchError(cause.code, `${message} ${cause.message}`, cause.toJSON());
}

/** Ranks what was found within what the reply's own lines leave of the budget. */
export async function composeResult(
  request: SearchRequest,
  found: Gathered,
  rank: RankPages,
): Promise<SearchResult> {
  const { query, maxTokens } = request;
  const { providers, matchedQuery, readings } = found;
  const evidence = new Map(gatherEvidence(readings).map((each) => [each.page.url, each]));
  const notes = [...unreadNotes(readings), ...found.notes].map(oneLine);
  const resultOf = (used: Page[], sources: Source[], verdict: string[]): SearchResult => ({
    query,
    providers,
    ...oldest(
      found,
      used.map((page) => evidence.get(page.url)?.provenance),
    ),
    ...(matchedQuery && { matchedQuery }),
    sources,
    notes: [...verdict, ...notes],
  });
  if (readings.length === 0) return resultOf([], [], [NOTES.noHits]);
  if (evidence.size === 0) throw nothingRead(readings);

  const pages = [...evidence.values()].map(({ page }) => page);
  const sourceOf = (page: Page, passages: string[]): Source => {
    const { url, title, date = null, via } = { ...page, ...evidence.get(page.url)?.source };
    return {
      url,
      title: oneLine(title),
      date,
      passages: passages.map(printable),
      ...(via && { via }),
    };
  };
  const status = statusCost(resultOf(pages, [], []), maxTokens);
  const noted = noteLines({ notes }, maxTokens).map((line) => `\n${line}`);
  const { excerpts, weak } = await rank(pages, {
    maxTokens: maxTokens - status - estimateTokens(noted.join("")),
    labelCost: (page) => estimateTokens(`${sourceLabel(sourceOf(page, []), 1, maxTokens)}\n`),
  });
  const sources = excerpts.map(({ page, passages }) => sourceOf(page, passages));
  const verdict = weak ? [NOTES.weak] : sources.length === 0 ? [NOTES.noRoom] : [];
  return resultOf(sources.length > 0 ? excerpts.map(({ page }) => page) : pages, sources, verdict);
}
