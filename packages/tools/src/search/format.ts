import type { ReplyCosts } from "@webfetch/core";
import { clip, estimateTokens } from "@webfetch/core/text";
import { escapeLabels, noteLine, sourceLabel, statusLine } from "../labels.js";
import { type NextCall, readOnLine } from "../next-call.js";
import type { SearchResult } from "../types.js";

const NOTES_SHARE = 0.3;
/** The estimate errs high, so a reply this far over it is still inside the promised tenth. */
const TOLERANCE = 1.02;

/**
 * What the first line takes from the passages. The few tokens of an age come out of the tolerance,
 * so that a repeated search gets the same passages as the first.
 */
function statusCost(result: SearchResult, maxTokens: number): number {
  const own = estimateTokens(statusLine(result, maxTokens));
  const fresh = estimateTokens(
    statusLine(
      { cached: false, providers: result.providers, pagesRead: result.pagesRead },
      maxTokens,
    ),
  );
  return own - fresh <= maxTokens * (TOLERANCE - 1) ? fresh : own;
}

/** The notes, most important first, as far as they leave room for passages. */
function noteLines(
  { notes, sources }: Pick<SearchResult, "notes"> & { sources?: unknown[] },
  maxTokens: number,
): string[] {
  let left = maxTokens * (sources?.length === 0 ? 0.7 : NOTES_SHARE);
  return notes.flatMap((note) => {
    if (left < 8) return [];
    const line = clip(noteLine(note), left);
    left -= estimateTokens(line) + 1;
    return line;
  });
}

export const REPLY_COSTS: ReplyCosts = {
  head(result, maxTokens) {
    const notes = noteLines({ notes: result.notes }, maxTokens).map((line) => `\n${line}`);
    return statusCost(result, maxTokens) + estimateTokens(notes.join(""));
  },
  label: (source, maxTokens) => estimateTokens(`${sourceLabel(source, 1, maxTokens)}\n`),
  next: (next) => estimateTokens(`\n\n${readOnLine(next)}`),
};

/** A search result as the text a model reads. `maxTokens` is the budget it was made for. */
export function formatSearch(result: SearchResult, maxTokens: number, nextCall?: NextCall): string {
  const head = [statusLine(result, maxTokens), ...noteLines(result, maxTokens)].join("\n");
  const sources = result.sources.map((source, index) =>
    [sourceLabel(source, index + 1, maxTokens), ...source.passages.map(escapeLabels)].join("\n"),
  );
  // Only a page full of look-alike labels, each of which grows when escaped, gets this far.
  const last = result.next ? `\n\n${readOnLine(result.next, nextCall)}` : "";
  return clip([head, ...sources].join("\n\n"), maxTokens * TOLERANCE - estimateTokens(last)) + last;
}
