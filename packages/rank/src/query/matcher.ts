import { fold, stem, words } from "@webfetch/core/text";
import type { Query, Term } from "./parse-query.js";

/** How well a text holds each term of the query, from 0 to 1. Absent if it holds none. */
export type Match = readonly number[] | undefined;

export interface Matcher {
  text(text: string): Match;
  /** For one folded word. */
  word(word: string): Match;
}

const GRAM = 3;
const HAS_DIGIT = /\d/;

function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function sharedGrams(a: string, b: string): number {
  let shared = 0;
  for (let at = 0; at + GRAM <= a.length; at++) if (b.includes(a.slice(at, at + GRAM))) shared++;
  return shared / (Math.max(a.length, b.length) - GRAM + 1);
}

/** Stems serve English. Shared starts and shared pieces serve languages that inflect or compound. */
function likeness({ text, stem: termStem }: Term, word: string): number {
  if (word === text) return 1;
  if (word.length > 60) return 0;
  const prefix = commonPrefix(text, word);
  if (prefix >= 2 && stem(word) === termStem) return 0.95;
  if (/[_.]/.test(word) && word.split(/[_.]+/).includes(text))
    return HAS_DIGIT.test(text) ? 0.3 : 0.7;
  if (HAS_DIGIT.test(text)) return sameNumber(text, word) ? 0.8 : 0;
  const shorter = Math.min(text.length, word.length);
  if (shorter < GRAM) return 0;
  const longer = Math.max(text.length, word.length);
  const byPrefix =
    prefix >= 4 || (prefix === 3 && longer <= 5) ? (2 * prefix) / (shorter + longer) : 0;
  const inside =
    shorter >= 4 && (word.includes(text) || text.includes(word)) ? 0.5 + shorter / longer / 3 : 0;
  const best = Math.max(byPrefix, inside, shorter >= 5 ? sharedGrams(text, word) : 0);
  return best < 0.55 ? 0 : best * best;
}

/** `v3.12` and `3.12`, `87v` and `87`, `1,200` and `1200`. */
function sameNumber(a: string, b: string): boolean {
  const digits = (text: string): string => text.replace(/^v|[a-z]{1,3}$|,/g, "");
  return digits(a) === digits(b);
}

/** The stronger of two matches, term by term, with the second counted at `share`. */
export function merge(a: Match, b: Match, share = 1): Match {
  if (!b) return a;
  if (!a && share === 1) return b;
  return b.map((strength, term) => Math.max(a?.[term] ?? 0, strength * share));
}

/** A cheap test that rules out most words before they are compared with each term. */
function nearAnyTerm(terms: Term[]): RegExp {
  const pieces = terms.flatMap(({ text }) =>
    Array.from({ length: Math.max(1, text.length - GRAM + 1) }, (_, at) =>
      text.slice(at, at + GRAM),
    ),
  );
  const escaped = [...new Set(pieces)].map((piece) => piece.replace(/[^\p{L}\p{N}\p{M}]/gu, "."));
  const digits = terms.some(({ text }) => HAS_DIGIT.test(text)) ? ["\\d"] : [];
  return new RegExp([...escaped, ...digits].join("|") || "$^");
}

export function createMatcher({ terms }: Query): Matcher {
  const near = nearAnyTerm(terms.filter((term) => !term.literal));
  const hasLiterals = terms.some((term) => term.literal);
  const known = new Map<string, Match | null>();
  const orNone = (strengths: number[]): Match => (strengths.some(Boolean) ? strengths : undefined);

  function word(each: string): Match {
    let match = known.get(each);
    if (match === undefined) {
      match = near.test(each)
        ? orNone(terms.map((term) => (term.literal ? 0 : likeness(term, each))))
        : null;
      known.set(each, match ?? null);
    }
    return match ?? undefined;
  }

  function text(whole: string): Match {
    let match: Match;
    if (hasLiterals) {
      const folded = fold(whole);
      match = orNone(terms.map((term) => Number(term.literal && folded.includes(term.text))));
    }
    for (const each of words(whole)) match = merge(match, word(each));
    return match;
  }

  return { text, word };
}
