import { words } from "@webfetch/core/text";
import { FUNCTION_WORDS } from "../query/function-words.js";
import { type Match, merge } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";
import { coverage } from "./term-weights.js";

const WINDOW_WORDS = 8;
const NUMBER =
  /^\d|^(two|three|four|five|six|seven|eight|nine|ten|twelve|dozen|hundred|thousand|million|billion)$/;

/** How a text's words stand beside the query's. */
export interface Wording {
  /** The share of the query's pairs of words that stand side by side here too. */
  phrases: number;
  /** The most words in a row that are in the query's order. */
  longestRun: number;
  /** The most of the query found within a few words. */
  close: number;
  /** The share of its words that are the query's. */
  echo: number;
  /** Begins with a word of the query, as a sentence about it does. */
  opensOnTopic: number;
  /** Holds a number that the query does not. */
  addsNumber: number;
  /** The terms that stand beside a word which they stand beside in the query too. */
  phrased: Match;
}

export function wordingOf(text: string, { query, matcher, weights }: Evidence): Wording {
  const all = words(text);
  const matches: Match[] = [];
  for (const word of all) matches.push(matcher.word(word));
  const pairs = new Set<string>();
  let phrased: Match;
  let [close, run, longestRun, topical, echoed, opensOnTopic, addsNumber] = [0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < all.length; at++) {
    const word = all[at] as string;
    const match = matches[at];
    const previous = all[at - 1] ?? "";
    run = query.pairs.get(previous)?.has(word) ? run + 1 : 0;
    longestRun = Math.max(longestRun, run);
    if (run > 0 && (match || matches[at - 1])) {
      pairs.add(`${previous} ${word}`);
      phrased = merge(phrased, merge(match, matches[at - 1]));
    }
    if (!match) {
      if (FUNCTION_WORDS.has(word)) continue;
      topical++;
      addsNumber ||= Number(NUMBER.test(word));
      continue;
    }
    if (topical++ === 0) opensOnTopic = Math.max(...match);
    echoed++;
    let window: Match = match;
    for (let next = at + 1; next < at + WINDOW_WORDS; next++) window = merge(window, matches[next]);
    close = Math.max(close, coverage(window, weights));
  }
  const phrases = pairs.size / Math.max(3, query.pairCount);
  const echo = echoed / (topical || 1);
  return { phrases, longestRun, close, echo, opensOnTopic, addsNumber, phrased };
}
