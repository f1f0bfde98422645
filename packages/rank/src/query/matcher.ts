import { fold, stem, words } from "@webfetch/core/text";
import { NUMBER_WORDS, numberIn } from "./numbers.js";
import type { Query, Term } from "./parse-query.js";

/** How well a text holds each term of the query, from 0 to 1. Absent if it holds none. */
export type Match = readonly number[] | undefined;

const GRAM = 3;
const COMPOUND_LENGTH = 10;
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
  // Release 3.35 is also written 3.35.0.
  if (number?.includes(".") && numberIn(word)?.startsWith(`${number}.`)) return 0.75;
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
  let merged: number[] | undefined;
  for (let term = 0; term < b.length; term++) {
    const strength = (b[term] ?? 0) * share;
    if (strength <= (a?.[term] ?? 0)) continue;
    merged ??= a ? a.slice() : b.map(() => 0);
    merged[term] = strength;
  }
  return merged ?? a;
}

const escaped = (text: string): string => text.replace(/\W/g, "\\$&");

/** Patterns for the ASCII words that are like a term: they start as it does, hold it, or end as it does. */
function cluesTo({ text, stem: root, literal, number }: Term): string[] {
  if (!/^[!-~]+$/.test(text)) return [];
  if (literal) return [escaped(text)];
  const spelled = [...NUMBER_WORDS].flatMap(([name, value]) => (value === number ? name : []));
  const digits = number ? [[...number.slice(0, 3)].map(escaped).join(",?")] : [];
  const start = text.slice(
    0,
    Math.max(2, Math.min(text.length > 5 ? 4 : 3, commonPrefix(text, root))),
  );
  const ending = text.length > COMPOUND_LENGTH ? [escaped(text.slice(-5))] : [];
  return [`\\b${escaped(start)}`, escaped(text), ...ending, ...spelled, ...digits];
}

/** Finds what may match: a clue to some term, or a letter beyond ASCII, which must be folded first. */
function clueFinder(terms: Term[]): RegExp {
  const clues = new Set([...terms.flatMap(cluesTo), "[^\\0-\\xa0\\u2010-\\u206f]"]);
  return new RegExp([...clues].join("|"), "gi");
}

/** Finds one query's terms in texts. Each word is compared with them once. */
export class Matcher {
  readonly #terms: Term[];
  readonly #clue: RegExp;
  readonly #hasLiterals: boolean;
  /** `null` stands for no match, so that one lookup tells it from a text not yet seen. */
  readonly #words = new Map<string, Match | null>();
  readonly #stretches = new Map<string, Match | null>();

  constructor({ terms }: Query) {
    this.#terms = terms;
    this.#clue = clueFinder(terms);
    this.#hasLiterals = terms.some((term) => term.literal);
  }

  /** Most of a page holds no clue, and is never cut into words. */
  text(whole: string): Match {
    const clue = this.#clue;
    let match: Match;
    clue.lastIndex = 0;
    while (clue.test(whole)) {
      const space = whole.indexOf(" ", clue.lastIndex);
      const end = space < 0 ? whole.length : space;
      const start = whole.lastIndexOf(" ", clue.lastIndex - 1) + 1;
      match = merge(match, this.#stretch(whole.slice(start, end)));
      clue.lastIndex = end;
    }
    return match;
  }

  /** For one folded word. */
  word(word: string): Match {
    return word.search(this.#clue) < 0 ? undefined : this.#compare(word);
  }

  #compare(word: string): Match {
    let match = this.#words.get(word);
    if (match === undefined) {
      const strengths: number[] = [];
      for (const term of this.#terms) strengths.push(term.literal ? 0 : likeness(term, word));
      match = strengths.some(Boolean) ? strengths : null;
      this.#words.set(word, match);
    }
    return match ?? undefined;
  }

  #stretch(text: string): Match {
    const known = this.#stretches.get(text);
    if (known !== undefined) return known ?? undefined;
    let match = this.#hasLiterals ? this.#literalsIn(fold(text)) : undefined;
    for (const word of words(text)) match = merge(match, this.#compare(word));
    this.#stretches.set(text, match ?? null);
    return match;
  }

  #literalsIn(folded: string): Match {
    const strengths: number[] = [];
    for (const { literal, text } of this.#terms)
      strengths.push(Number(literal && folded.includes(text)));
    return strengths.some(Boolean) ? strengths : undefined;
  }
}
