import type { Term } from "./term.js";
import { FRAMING_WORDS, LIGHT_WORDS, SYNTAX_NOUNS } from "./vocabulary.js";

/** With this many terms a query is a sentence, even without a question word. */
const SENTENCE_TERMS = 4;

/** Whether a term only frames the question: "define X", "what does X mean", "how does X work". */
function isFraming(terms: Term[], at: number, opening: string | undefined): boolean {
  const { word, literal, isVerb } = terms[at] as Term;
  const next = terms[at + 1];
  if (literal) return false;
  if (/^means?$/.test(word)) return opening === "what" && (!next || isVerb);
  if (/^(?:term|phrase)$/.test(word))
    return at === 0 && opening === "what" && terms.at(-1)?.word === "mean";
  if (/^works?$/.test(word)) return opening === "how" && !next && !isVerb;
  if (FRAMING_WORDS.has(word))
    return at === 0 || !next || (/^(?:definition|meaning)$/.test(word) && next.link === "of");
  if (!LIGHT_WORDS.has(word) || !next || SYNTAX_NOUNS.has(next.word)) return false;
  // "How do I get" is not "HTTP get", and "even though" is not "even numbers".
  if (word === "get") return isVerb || at === 0 || next.word.endsWith("ed");
  if (word === "even") return /^(?:though|if)$/.test(next.word);
  return opening !== undefined || terms.length >= SENTENCE_TERMS;
}

/** "The difference between A and B" is "A vs B". */
function asComparison(terms: Term[]): Term[] {
  const [first, ...rest] = terms;
  const second = rest.findIndex(({ link }) => link === "and");
  if (!first || !/^differences?$/.test(first.word)) return terms;
  if (rest[0]?.link !== "between" || second < 0) return terms;
  const bare = rest.map((term, at) =>
    at === 0 || at === second ? { ...term, link: undefined } : term,
  );
  return bare.toSpliced(second, 0, { ...first, word: "vs" });
}

/** The terms without those that only frame the question. `opening` is a question's first word. */
export function gistOf(terms: Term[], opening: string | undefined): Term[] {
  return asComparison(terms.filter((_, at) => !isFraming(terms, at, opening)));
}
