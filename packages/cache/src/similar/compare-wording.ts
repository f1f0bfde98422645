import type { Wording } from "./read-wording.js";
import { familyOf } from "./synonyms.js";
import type { Term } from "./term.js";
import { FILLERS, FRAMING_WORDS, LIGHT_WORDS } from "./vocabulary.js";
import { isRelatedWord, isSameWord } from "./word-forms.js";
import { hasOneTermMoved, inSameOrder, linksAgree, type TermTest } from "./word-order.js";

/** `close` is the same only if a model agrees. */
export type Likeness = "same" | "close" | "different";

/** With this many terms, the rest of a query settles what one ambiguous word means. */
const CONTEXT_TERMS = 3;

const OPTIONAL_FAMILIES = new Set(
  [...FILLERS, ...FRAMING_WORDS, ...LIGHT_WORDS, "term", "phrase", "difference", "vs"].map(
    familyOf,
  ),
);

/** Equal for queries that may ask the same, so that one lookup finds the candidates. */
export function topicOf({ terms }: Pick<Wording, "terms">): string {
  const families = terms.map(({ word }) => familyOf(word));
  return families
    .filter((family) => !OPTIONAL_FAMILIES.has(family))
    .sort()
    .join(" ");
}

function isKeywords({ isQuestion, asks, mood }: Wording): boolean {
  return !isQuestion && !asks && (mood === "" || mood === "present");
}

/** Whether keywords alone could stand for this question. */
function readsAsKeywords({ asks, mood, isQuestion, terms }: Wording): boolean {
  if (/future|advised|supposed/.test(mood)) return false;
  // "Who was the president" is not "the president", but "why did Rome fall" is "Rome fall".
  if (mood.includes("past") && !/why|how|when/.test(asks)) return false;
  if (asks === "") return true;
  // "Paris" does not ask where Paris is, and the "who" of "doctor who" asks nothing.
  return terms.length > (isQuestion ? 1 : CONTEXT_TERMS);
}

function asksAlike(a: Wording, b: Wording): boolean {
  if (a.asks === b.asks && (a.mood || "present") === (b.mood || "present")) return true;
  return (isKeywords(a) && readsAsKeywords(b)) || (isKeywords(b) && readsAsKeywords(a));
}

/** "Who is John the father of" has the roles of "John's father" reversed. "Made of" has none. */
function asksForOwner({ isQuestion, lastLink, terms }: Wording): boolean {
  return isQuestion && lastLink === "of" && !/(?:ed|made)$/.test(terms.at(-1)?.word ?? "");
}

function withoutFillers({ gist }: Wording): Term[] {
  return gist.filter(({ word, literal }) => literal || !FILLERS.has(word));
}

/** `areSynonyms` adds to the words that may stand for each other in a close wording. */
export function compareWording(a: Wording, b: Wording, areSynonyms?: TermTest): Likeness {
  if (!asksAlike(a, b) || !linksAgree(a.lastLink, b.lastLink)) return "different";
  if (asksForOwner(a) !== asksForOwner(b)) return "different";
  const isOneClause = !a.isCompound && !b.isCompound;
  const agree = (these: Term[], those: Term[], matches: TermTest): boolean =>
    these.length > 0 &&
    (inSameOrder(these, those, matches) || (isOneClause && hasOneTermMoved(these, those, matches)));

  const hasContext = Math.max(a.terms.length, b.terms.length) >= CONTEXT_TERMS;
  const isSame: TermTest = (x, y) => isSameWord(x, y, hasContext);
  if (agree(a.terms, b.terms, isSame) || (isOneClause && agree(a.gist, b.gist, isSame)))
    return "same";

  const isClose: TermTest = (x, y) =>
    (hasContext ? isRelatedWord(x, y) : isSame(x, y)) || (areSynonyms?.(x, y) ?? false);
  if (agree(a.terms, b.terms, isClose)) return "close";
  return hasContext && isOneClause && agree(withoutFillers(a), withoutFillers(b), isClose)
    ? "close"
    : "different";
}
