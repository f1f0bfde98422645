import { clip, oneLine } from "@webfetch/core/text";
import { escapeLabels } from "./escape-labels.js";
import type { Provenance, SearchResult, Source } from "./types.js";

export { escapeLabels };

const LONGEST_TITLE_TOKENS = 24;
const LONGEST_STATUS_TOKENS = 16;
const VIA = {
  snippet: "search snippet, page not read",
  provider: "search provider's copy, page not read",
  browser: "via browser",
  jina: "via Jina Reader",
};

export function noteLine(note: string): string {
  return `[Note] ${escapeLabels(oneLine(note))}`;
}

export function sourceTitle(
  { title, date, status = "", via }: Omit<Source, "passages">,
  budget: number,
): string {
  const name = clip(escapeLabels(oneLine(title)), Math.min(LONGEST_TITLE_TOKENS, budget / 10));
  const state = clip(escapeLabels(oneLine(status)), LONGEST_STATUS_TOKENS);
  const about = [date, state, via && VIA[via]].filter(Boolean).join("; ");
  return [name, about && `(${about})`].filter(Boolean).join(" ");
}

export function sourceLabel(
  source: Omit<Source, "passages">,
  number: number,
  budget: number,
): string {
  const heading = `[Source ${number}] ${sourceTitle(source, budget)}`.trimEnd();
  return `${heading}\n${escapeLabels(oneLine(source.url))}`;
}

function age(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800
    ? `${Math.round(seconds / 3600)} h`
    : `${Math.round(seconds / 86_400)} days`;
}

/** A reply's first line: where it came from and how old it is. */
export function statusLine(
  {
    cached,
    ageMs,
    stale,
    providers = [],
    matchedQuery,
    pagesRead,
  }: Provenance & Partial<Pick<SearchResult, "providers" | "matchedQuery" | "pagesRead">>,
  budget: number,
): string {
  const names = providers.length > 0 ? ` from ${clip(oneLine(providers.join(", ")), 16)}` : "";
  const from = pagesRead ? `, ${pagesRead} ${pagesRead === 1 ? "page" : "pages"} read` : names;
  if (!cached) {
    const pages =
      ageMs === undefined ? "" : `; ${stale ? "stale " : ""}pages up to ${age(ageMs)} old`;
    return `[Fresh${from}${pages}]`;
  }
  const matched = matchedQuery
    ? ` for "${clip(escapeLabels(oneLine(matchedQuery)), Math.min(60, budget / 6))}"`
    : "";
  return `[${stale ? "Stale, cached" : "Cached"} ${age(ageMs ?? 0)} ago${from}${matched}]`;
}
