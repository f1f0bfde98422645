import type {
  HitList,
  Page,
  Provenance,
  RankRequest,
  RankResult,
  ReplyCosts,
  SearchRequest,
  SearchResult,
  Source,
} from "@webfetch/core";
import { estimateTokens, oneLine, printable } from "@webfetch/core/text";
import type { Evidence } from "./evidence.js";
import { pageNotes } from "./page-notes.js";
import { faultNotes, faultNoteTokens, partlyReadNotes } from "./pdf-notes.js";
import { oldest } from "./provenance.js";
import type { Reading } from "./read-pages.js";
import { nothingRead, unreadNotes } from "./unread.js";
import { verdictOn } from "./verdict.js";

/** All that was found for a query, before ranking. */
export interface Gathered extends Omit<HitList, "hits">, Provenance {
  matchedQuery?: string;
  pagesRead?: number;
  readings: Reading[];
}

/** A result that lacks only its passages. */
export interface Draft {
  /** The pages, and what the reply's own lines leave of the budget. */
  toRank: RankRequest;
  finish(ranked: RankResult): SearchResult;
  /** About how long a result is as a reply. */
  tokensOf(result: SearchResult): number;
}

const NOTES = {
  noHits: "No results. Try other words or fewer filters.",
  noRoom: "No passage fits beside its source's address. Raise max_tokens.",
};

/** Throws if there were hits, but nothing of them to rank. */
export function draftResult(
  { query, maxTokens, fullResults }: SearchRequest,
  found: Gathered,
  evidence: Evidence[],
  costs: ReplyCosts,
): Draft {
  const { providers, matchedQuery, pagesRead, readings } = found;
  if (readings.length > 0 && evidence.length === 0) throw nothingRead(readings);
  const pages = evidence.map(({ page }) => page);
  const evidenceFor = (page: Page): Evidence | undefined =>
    evidence.find((each) => each.page.url === page.url);
  const notes = [...partlyReadNotes(readings, query), ...unreadNotes(readings), ...found.notes].map(
    (note) => oneLine(note),
  );

  const resultOf = (used: Page[], sources: Source[], verdict: string[]): SearchResult => ({
    query,
    providers,
    ...oldest(
      found,
      used.map((page) => evidenceFor(page)?.provenance),
    ),
    ...(matchedQuery && { matchedQuery }),
    ...(pagesRead && { pagesRead }),
    sources,
    notes: [...verdict, ...pageNotes(used, sources.length > 0), ...notes],
  });
  const sourceOf = (page: Page, passages: string[]): Source => {
    const via = evidenceFor(page)?.via;
    return {
      url: page.url,
      title: oneLine(page.title),
      date: page.date ?? null,
      ...(page.status && { status: page.status }),
      passages: passages.map(printable),
      ...(via && { via }),
    };
  };

  return {
    toRank: {
      query,
      pages,
      snippets: evidence.map(({ snippet = "" }) => snippet),
      maxTokens:
        maxTokens -
        costs.head(
          resultOf(
            pages,
            pages.map((page) => sourceOf(page, [])),
            [],
          ),
          maxTokens,
        ),
      labelCost: (page) => costs.label(sourceOf(page, []), maxTokens) + faultNoteTokens(page),
      nextCost: ({ url }, section) => costs.next({ url, section }),
      wholeLists: fullResults,
    },
    finish(ranked) {
      if (pages.length === 0) return resultOf([], [], [NOTES.noHits]);
      const sources = ranked.excerpts.map(({ page, passages }) => sourceOf(page, passages));
      const used = sources.length > 0 ? ranked.excerpts.map(({ page }) => page) : pages;
      // A page that could not be read is no place to read on.
      const next = ranked.next && evidenceFor(ranked.next.page)?.provenance && ranked.next;
      const { notes: said, ...verdict } = verdictOn(
        { ...ranked, next },
        pagesRead ? "site" : "pages",
      );
      const isSilent = said.length === 0 && sources.length === 0;
      const faults = ranked.excerpts.flatMap(({ page, passages }, at) =>
        faultNotes(page, at + 1, (number) =>
          passages.some((text) => text.includes(`[page ${number}]`)),
        ),
      );
      return {
        ...resultOf(used, sources, isSilent ? [NOTES.noRoom] : [...said, ...faults]),
        ...verdict,
      };
    },
    tokensOf: (result) =>
      result.sources.reduce(
        (total, source) =>
          total + costs.label(source, maxTokens) + estimateTokens(source.passages.join("\n")),
        costs.head(result, maxTokens) + (result.next ? costs.next(result.next) : 0),
      ),
  };
}
