import { fold, stem, words } from "@webfetch/core/text";
import { memo } from "../memo.js";
import { NUMBER_WORDS, numberIn } from "./numbers.js";
import type { Query, Term } from "./parse-query.js";

/** How well a text holds each term of the query, from 0 to 1. Absent if it holds none. */
export type Match = readonly number[] | undefined;

export interface Matcher {
  text(text: string): Match;
  /** For one folded word. */
  word(word: string): Match;
}

const GRAM = 3;
const CLUE = 4;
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
function likeness({ text, stem: termStem, number }: Term, word: string): number {
  if (word === text) return 1;
  if (word.length > 60) return 0;
  const prefix = commonPrefix(text, word);
  if (prefix >= Math.max(2, termStem.length - 2) && stem(word) === termStem) return 0.95;
  if (word.includes(text) && word.split(/[_.]+/).includes(text))
    return HAS_DIGIT.test(text) ? 0.3 : 0.7;
  if (number && number === numberIn(word)) return HAS_DIGIT.test(text) || number !== "1" ? 0.8 : 0;
  if (HAS_DIGIT.test(text)) return 0;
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

/** The stronger of two matches, term by term, with the second counted at `share`. */
export function merge(a: Match, b: Match, share = 1): Match {
  if (!b) return a;
  if (share === 1 && (!a || a === b)) return b;
  return b.map((strength, term) => Math.max(a?.[term] ?? 0, strength * share));
}

/** Pieces of the terms, one of which any matching word holds, unless it has accents to fold first. */
function clueFinder(terms: Term[]): RegExp {
  const pieces = terms.flatMap(({ text, stem: root, literal }) => {
    if (literal) return text.slice(0, CLUE);
    const inner = Array.from({ length: text.length - CLUE }, (_, at) =>
      text.slice(at + 1, at + 1 + CLUE),
    );
    return [text.slice(0, Math.min(GRAM, Math.max(2, commonPrefix(text, root)))), ...inner];
  });
  const numbers = terms.flatMap(({ number }) => number ?? []);
  const spelled = [...NUMBER_WORDS].flatMap(([name, number]) =>
    numbers.includes(number) ? name : [],
  );
  const clues = [...new Set([...pieces, ...spelled, ...numbers.map((number) => number.charAt(0))])];
  const inAscii = clues
    .filter((clue) => /^[!-~]+$/.test(clue))
    .map((clue) => clue.replace(/\W/g, "\\$&"));
  return new RegExp([...inAscii, "[^\\0-\\xa0\\u2010-\\u206f]"].join("|"), "gi");
}

export function createMatcher({ terms }: Query): Matcher {
  const clue = clueFinder(terms);
  const hasLiterals = terms.some((term) => term.literal);
  const orNone = (strengths: number[]): Match => (strengths.some(Boolean) ? strengths : undefined);
  const word = memo((each: string) =>
    orNone(terms.map((term) => (term.literal ? 0 : likeness(term, each)))),
  );
  const stretch = memo((text: string): Match => {
    const folded = hasLiterals ? fold(text) : "";
    let match = folded
      ? orNone(terms.map((term) => Number(term.literal && folded.includes(term.text))))
      : undefined;
    for (const each of words(text)) match = merge(match, word(each));
    return match;
  });

  // Most of a page holds no clue, and is never cut into words.
  function text(whole: string): Match {
    let match: Match;
    clue.lastIndex = 0;
    while (clue.test(whole)) {
      const space = whole.indexOf(" ", clue.lastIndex);
      const end = space < 0 ? whole.length : space;
      match = merge(
        match,
        stretch(whole.slice(whole.lastIndexOf(" ", clue.lastIndex - 1) + 1, end)),
      );
      clue.lastIndex = end;
    }
    return match;
  }

  return { text, word };
}
