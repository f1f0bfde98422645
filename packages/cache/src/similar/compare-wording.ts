import type { Term, Wording } from "./read-wording.js";
import { familyOf } from "./synonyms.js";
import {
  ASPECTS,
  FILLERS,
  FRAMING_WORDS,
  LIGHT_WORDS,
  RELATIONS,
  ROUTE_WORDS,
  TURNING_LINKS,
} from "./vocabulary.js";
import { isRelatedWord, isSameWord } from "./word-forms.js";

/** `close` is the same only if a model agrees. */
export type Likeness = "same" | "close" | "different";

/** With this many terms, the rest of a query settles what one ambiguous word means. */
const CONTEXT_TERMS = 3;
/** With this many, the order of two neighbours no longer decides what a search finds. */
const LONG_QUERY_TERMS = 5;

const OPTIONAL_FAMILIES = new Set([...FILLERS, ...FRAMING_WORDS, ...LIGHT_WORDS].map(familyOf));

type TermTest = (a: Term, b: Term) => boolean;

function withoutFillers(terms: Term[]): Term[] {
  return terms.filter(({ word, literal }) => literal || !FILLERS.has(word));
}

/** Equal for any two queries that are not `different`, so that one lookup finds the candidates. */
export function topicOf({ terms }: Wording): string {
  const families = terms.map(({ word }) => familyOf(word));
  return families
    .filter((family) => !OPTIONAL_FAMILIES.has(family))
    .sort()
    .join(" ");
}

/** Whether keywords alone could stand for this question. */
function readsAsKeywords({ asks, mood, isQuestion, terms }: Wording): boolean {
  if (/future|advised|supposed/.test(mood)) return false;
  // "Who was the president" is not "the president", but "why did Rome fall" is "Rome fall".
  if (mood.includes("past") && !/why|how|when/.test(asks)) return false;
  if (!isQuestion && asks !== "" && terms.length < 4) return false;
  // "Paris" does not ask where Paris is.
  return asks === "" || terms.length > 1;
}

function asksAlike(a: Wording, b: Wording): boolean {
  if (a.asks === b.asks && (a.mood || "present") === (b.mood || "present")) return true;
  const isKeywords = ({ isQuestion, asks, mood }: Wording): boolean =>
    !isQuestion && !asks && /^(?:present)?$/.test(mood);
  return (isKeywords(a) && readsAsKeywords(b)) || (isKeywords(b) && readsAsKeywords(a));
}

const SAME_LINKS = [/^(?:in|on|at)$/, /^(?:in|into)$/, /^(?:to|into)$/];

function linksAgree(a: string | undefined, b: string | undefined, mayDropFrom: boolean): boolean {
  if (a === b) return true;
  if (a && b) return SAME_LINKS.some((links) => links.test(a) && links.test(b));
  return mayDropFrom || !/from|by/.test(a ?? b ?? "");
}

function inStep(a: Term[], b: Term[], matches: TermTest): boolean {
  if (a.length !== b.length) return false;
  // Word order alone reads as "from A to B". A lone "from" says something that it can't.
  const hasRoute = [a, b].some((terms) => terms.some(({ link }) => link === "to"));
  return a.every((term, at) => {
    const other = b[at] as Term;
    const mayDropFrom = hasRoute || term.word.endsWith("ing");
    return matches(term, other) && linksAgree(term.link, other.link, mayDropFrom);
  });
}

/** Each way to say one "A of B" of the query as "B A". */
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
    const phrase = [
      { ...term, link: head.link },
      ...terms.slice(at + 1, end),
      { ...head, link: "'s" },
      ...terms.slice(start + 1, at),
    ];
    return [terms.toSpliced(start, end - start, ...phrase)];
  });
}

function sameSequence(a: Term[], b: Term[], matches: TermTest): boolean {
  return (
    inStep(a, b, matches) ||
    turned(a).some((terms) => inStep(terms, b, matches)) ||
    turned(b).some((terms) => inStep(a, terms, matches))
  );
}

function isAnchored({ word, link = "" }: Term): boolean {
  return RELATIONS.has(word) || /^\d+$/.test(word) || /\bto|from|by/.test(link);
}

/**
 * One term has moved past two or more others, as in "python sort list" and "sort list python".
 * Two terms that trade places are another matter: "dog bites man", "milk chocolate".
 */
function oneTermMoved(a: Term[], b: Term[], matches: TermTest): boolean {
  if (a.length !== b.length || a.some(({ word }) => ROUTE_WORDS.has(word))) return false;
  const differs = (term: Term, at: number): boolean => !inStep([term], [b[at] as Term], matches);
  const [start, end] = [a.findIndex(differs), a.findLastIndex(differs) + 1];
  const [these, those] = [a.slice(start, end), b.slice(start, end)];
  if ([...these, ...those].some(isAnchored)) return false;
  const isLoose =
    these.some(({ word }) => ASPECTS.has(word)) ||
    (a.length >= LONG_QUERY_TERMS && these.every(({ literal }) => !literal));
  const mayTradePlaces =
    isLoose &&
    !(these[1]?.link || those[1]?.link || (these[1]?.followsHelper && those[1]?.followsHelper));
  if (these.length < (mayTradePlaces ? 2 : 3)) return false;
  const movedToEnd = (from: Term[], to: Term[]): boolean =>
    to.every((term, at) => matches(term, from[(at + 1) % from.length] as Term));
  return movedToEnd(these, those) || movedToEnd(those, these);
}

function saysTheSame(a: Term[], b: Term[], matches: TermTest): boolean {
  return a.length > 0 && (sameSequence(a, b, matches) || oneTermMoved(a, b, matches));
}

export function compareWording(a: Wording, b: Wording): Likeness {
  if (topicOf(a) !== topicOf(b) || !asksAlike(a, b)) return "different";
  if (!linksAgree(a.lastLink, b.lastLink, false)) return "different";
  const hasContext = a.terms.length >= CONTEXT_TERMS;
  const matches: TermTest = (x, y) => isSameWord(x, y, hasContext);
  if (a.isCompound || b.isCompound) {
    if (a.terms.length > 0 && sameSequence(a.terms, b.terms, matches)) return "same";
    return sameSequence(a.terms, b.terms, isRelatedWord) ? "close" : "different";
  }
  if (saysTheSame(a.terms, b.terms, matches) || saysTheSame(a.gist, b.gist, matches)) return "same";
  if (!hasContext) return "different";
  const isClose = saysTheSame(withoutFillers(a.gist), withoutFillers(b.gist), isRelatedWord);
  return isClose ? "close" : "different";
}
