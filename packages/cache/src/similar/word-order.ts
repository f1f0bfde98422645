import type { Term } from "./term.js";
import { ASPECTS, RELATIONS, ROUTE_WORDS, TURNING_LINKS } from "./vocabulary.js";

export type TermTest = (a: Term, b: Term) => boolean;

/** With this many terms, the order of two neighbours no longer decides what a search finds. */
const LONG_QUERY_TERMS = 5;
const SAME_LINKS = [/^(?:in|on|at)$/, /^(?:in|into)$/, /^(?:to|into)$/];

/** Keywords leave prepositions out, but "from" and "by" point against the order of the words. */
export function linksAgree(a?: string, b?: string, mayDropAny = false): boolean {
  if (a === b) return true;
  if (a && b) return SAME_LINKS.some((links) => links.test(a) && links.test(b));
  return mayDropAny || !/from|by/.test(a ?? b ?? "");
}

function inStep(a: Term[], b: Term[], matches: TermTest): boolean {
  if (a.length !== b.length) return false;
  const hasDestination = [...a, ...b].some(({ link }) => link === "to");
  return a.every((term, at) => {
    const other = b[at] as Term;
    // "From A to B" and "stop it from leaking" read the same without their "from".
    const isImplied = hasDestination || term.word.endsWith("ing");
    return matches(term, other) && linksAgree(term.link, other.link, isImplied);
  });
}

/** Each way to say one "A of B" of the query as "B's A". */
function turned(terms: Term[]): Term[][] {
  return terms.flatMap((term, at) => {
    if (at === 0 || !TURNING_LINKS.has(term.link ?? "")) return [];
    const start = Math.max(
      0,
      terms.findLastIndex(({ link }, place) => place < at && link),
    );
    const next = terms.findIndex(({ link }, place) => place > at && link);
    const end = next < 0 ? terms.length : next;
    if (terms.slice(start, end).some(({ word }) => RELATIONS.has(word))) return [];
    const head = terms[start] as Term;
    const owner = [{ ...term, link: head.link }, ...terms.slice(at + 1, end)];
    const owned = [{ ...head, link: "'s" }, ...terms.slice(start + 1, at)];
    return [terms.toSpliced(start, end - start, ...owner, ...owned)];
  });
}

/** The same terms in the same order, but for one "A of B". */
export function inSameOrder(a: Term[], b: Term[], matches: TermTest): boolean {
  return (
    inStep(a, b, matches) ||
    turned(a).some((terms) => inStep(terms, b, matches)) ||
    turned(b).some((terms) => inStep(a, terms, matches))
  );
}

function isAnchored({ word, link = "" }: Term): boolean {
  return RELATIONS.has(word) || /\bto|from|by/.test(link);
}

/** A version or an amount belongs to its neighbour; a year belongs to the whole query. */
function mayMove({ word }: Term): boolean {
  return !/^v?[\d.,]+$/.test(word) || /^(?:19|20)\d\d$/.test(word);
}

function mayTradePlaces(these: Term[], those: Term[], queryLength: number): boolean {
  const [second, otherSecond] = [these[1], those[1]];
  if (second?.link || otherSecond?.link) return false;
  if (second?.followsHelper && otherSecond?.followsHelper) return false;
  if (these.some(({ word }) => ASPECTS.has(word))) return true;
  return queryLength >= LONG_QUERY_TERMS && these.every(({ literal }) => !literal);
}

/**
 * One term has moved past others, as in "python sort list" and "sort list python". Two terms that
 * trade places are another matter: "dog bites man", "milk chocolate".
 */
export function hasOneTermMoved(a: Term[], b: Term[], matches: TermTest): boolean {
  if (a.length !== b.length || a.some(({ word }) => ROUTE_WORDS.has(word))) return false;
  const differs = (term: Term, at: number): boolean => !inStep([term], [b[at] as Term], matches);
  const [start, end] = [a.findIndex(differs), a.findLastIndex(differs) + 1];
  const [these, those] = [a.slice(start, end), b.slice(start, end)];
  const movesToEnd = ([first, ...rest]: Term[], to: Term[]): boolean => {
    if (!first || rest.length === 0 || !mayMove(first)) return false;
    // "Why doesn't it start" is "why does it not start".
    const isOpeningNot = start === 0 && first.word === "not" && first.followsHelper;
    if (!isOpeningNot) {
      if ([...these, ...those].some(isAnchored)) return false;
      if (rest.length === 1 && !mayTradePlaces(these, those, a.length)) return false;
    } else if (rest.some(isAnchored)) return false;
    return [...rest, first].every((term, at) => matches(term, to[at] as Term));
  };
  return movesToEnd(these, those) || movesToEnd(those, these);
}
