import { stem } from "@webfetch/core/text";
import { familyOf, PLAIN_SYNONYMS } from "./synonyms.js";
import type { Term } from "./term.js";
import { NOT_INFLECTED } from "./vocabulary.js";

function isPluralOf(plural: string, word: string): boolean {
  if (word.length < 3 || NOT_INFLECTED.has(plural)) return false;
  if (/(?:s|x|z|ch|sh)$/.test(word)) return plural === `${word}es`;
  return plural === `${word}s` || plural === word.replace(/y$/, "ies").replace(/o$/, "oes");
}

function isGerundOf(gerund: string, verb: string): boolean {
  return (
    gerund.endsWith("ing") &&
    !NOT_INFLECTED.has(gerund) &&
    gerund.length > 5 &&
    gerund.length - verb.length <= 4 &&
    stem(gerund) === stem(verb)
  );
}

function areSynonyms(a: string, b: string): boolean {
  const rowOf = (word: string): string[] | undefined =>
    PLAIN_SYNONYMS.get(word) ?? PLAIN_SYNONYMS.get(word.replace(/s$/, ""));
  return rowOf(a) !== undefined && rowOf(a) === rowOf(b);
}

/**
 * The same word, inflected at most, or a plain synonym. A stemmer would go too far: it joins
 * "owns" and "owned", "universe" and "university".
 */
export function isSameWord(a: Term, b: Term, hasContext: boolean): boolean {
  if (a.word === b.word) return true;
  if (a.literal || b.literal) return false;
  // Alone, "delete" and "remove" may be two different commands.
  if ((hasContext || a.isVerb || b.isVerb) && areSynonyms(a.word, b.word)) return true;
  const [short, long] = a.word.length < b.word.length ? [a, b] : [b, a];
  if (isPluralOf(long.word, short.word)) return true;
  return (short.isVerb || hasContext) && isGerundOf(long.word, short.word);
}

export function isRelatedWord(a: Term, b: Term): boolean {
  if (a.word === b.word) return true;
  if (a.literal || b.literal || NOT_INFLECTED.has(a.word) || NOT_INFLECTED.has(b.word))
    return false;
  return a.word.endsWith("ed") === b.word.endsWith("ed") && familyOf(a.word) === familyOf(b.word);
}
