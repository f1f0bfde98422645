import { words } from "@webfetch/core/text";
import type { Meaning } from "../meaning/meaning.js";
import type { Match, Matcher } from "../query/matcher.js";

/** What a short text has in common with the query. */
export interface Label {
  match: Match;
  /** The terms that it has a word of like meaning for. */
  likeness: Match;
  nearness: number;
  /** The share of its words that the query has. */
  echo: number;
}

export function readLabel(text: string, matcher: Matcher, meaning: Meaning): Label {
  const match = matcher.text(text);
  const own = match ? words(text.replace(/[._]/g, " ")).filter((word) => !/^\d+$/.test(word)) : [];
  const echoed = own.filter((word) => matcher.word(word)?.some((strength) => strength > 0.25));
  return {
    match,
    likeness: meaning.likeness(text),
    nearness: meaning.roughNearness(text),
    echo: echoed.length / (own.length || 1),
  };
}
