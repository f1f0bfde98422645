import { words } from "@webfetch/core/text";
import { FUNCTION_WORDS } from "../query/function-words.js";
import { type Match, merge } from "../query/matcher.js";
import type { Unit } from "../units/unit.js";
import type { Evidence } from "./evidence.js";
import { coverage } from "./term-weights.js";

const WINDOW_WORDS = 8;
const NUMBER =
  /^\d|^(two|three|four|five|six|seven|eight|nine|ten|twelve|dozen|hundred|thousand|million|billion)$/;
const DATE =
  /^(1\d|20)\d\ds?$|^\d+(st|nd|rd|th)$|^(january|february|march|april|june|july|august|september|october|november|december)$/;
const POINTS_AWAY =
  /^(?:See|Read more|Learn more)\b|^For [^.]{0,120}, (?:see|refer to|visit)\b|^The following (?:table|section|example|topic)s? /i;
const NAME_INSIDE = /(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu;

export interface WordingFeatures {
  /** Words that stand side by side as they do in the query. */
  phrases: number;
  /** The most of the query found within a few words. */
  close: number;
  /** Says something besides the query's own words. */
  addsWords: number;
  /** Holds the number or date that was asked for. */
  askedKind: number;
  askedName: number;
  hasNumber: number;
  /** Begins with a word of the query, as a sentence about it does. */
  opensOnTopic: number;
  /** Only sends the reader elsewhere. */
  pointsAway: number;
}

export function wordingFeatures(
  { text }: Unit,
  { query, matcher, weights }: Evidence,
): WordingFeatures {
  const all = words(text).slice(0, 150);
  const matches = all.map(matcher.word);
  const pairs = new Set<string>();
  let close = 0;
  matches.forEach((match, at) => {
    if (at > 0 && query.pairs.get(all[at - 1] ?? "")?.has(all[at] ?? "")) {
      pairs.add(`${all[at - 1]} ${all[at]}`);
    }
    if (!match) return;
    let window: Match = match;
    for (let next = at + 1; next < at + WINDOW_WORDS; next++) window = merge(window, matches[next]);
    close = Math.max(close, coverage(window, weights));
  });
  const added = all.filter((word, at) => !matches[at] && !FUNCTION_WORDS.has(word));
  const hasNumber = Number(added.some((word) => NUMBER.test(word)));
  const opening = matches[all.findIndex((word) => !FUNCTION_WORDS.has(word))];
  const { number, date, name } = query.cues;
  const names = name ? (text.match(NAME_INSIDE) ?? []) : [];
  return {
    phrases: pairs.size / Math.max(3, query.pairCount),
    close,
    addsWords: Math.min(1, Math.max(added.length / 4, text.length / 120)),
    askedKind: Math.max(number * hasNumber, date * Number(added.some((word) => DATE.test(word)))),
    askedName: Number(names.some((each) => !matcher.word(each.toLowerCase()))),
    hasNumber,
    opensOnTopic: Math.max(0, ...(opening ?? [])),
    pointsAway: Number(POINTS_AWAY.test(text)),
  };
}
