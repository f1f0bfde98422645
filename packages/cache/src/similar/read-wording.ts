import { looksForeign } from "../looks-foreign.js";
import { gistOf } from "./gist.js";
import type { Term } from "./term.js";
import { tokensOf } from "./tokens.js";
import {
  ARTICLES,
  EMPTY_WORDS,
  LABELLED,
  LINKS,
  MOODS,
  QUESTION_WORDS,
  SUBJECTS,
  SYNTAX_NOUNS,
} from "./vocabulary.js";

/** A query taken apart into what it asks and what about. */
export interface Wording {
  terms: Term[];
  /** The terms without those that only frame the question. */
  gist: Term[];
  /** Its question words other than "what", sorted. */
  asks: string;
  /** The tense or attitude of its helping verbs, sorted. */
  mood: string;
  /** It begins with a question word or a helping verb. */
  isQuestion: boolean;
  /** It has several clauses, between which no word may move unnoticed. */
  isCompound: boolean;
  /** A preposition with nothing after it, as in "what is glass made of". */
  lastLink?: string;
}

const LONGEST_CLAUSE = 18;
const FEW_KEYWORDS = 4;

function isNamed(tokens: string[], at: number): boolean {
  const token = tokens[at] as string;
  if (token === "I") return /^\p{Lu}/u.test(at > 1 ? (tokens[at - 1] as string) : "");
  if (at > 0) return token !== token.toLowerCase();
  // Any word has a capital at the start, so there it takes more: "WHO", "Will Smith", "The Batman".
  const startsTitle = /^(?:The|Will|A|It|My)$/.test(token) && /^\p{Lu}./u.test(tokens[1] ?? "");
  const mayBeSurname =
    /^\p{Lu}\p{Ll}+s$/u.test(token) &&
    !isGrammar(token.toLowerCase()) &&
    !LINKS.has(tokens[1] ?? "");
  return startsTitle || mayBeSurname || /^.+\p{Lu}/u.test(token);
}

/** Whether a word that is usually grammar is here what the query is about. */
function isTopic(words: string[], at: number): boolean {
  const [before = "", word = "", after = ""] = [words[at - 1], words[at], words[at + 1]];
  if ((word === "a" || word === "i") && LABELLED.has(before)) return true;
  if (word === "a" && (after === "" || LINKS.has(after))) return true;
  if (word === "am" && /\d$/.test(before)) return true;
  if (at === 0 && LINKS.has(word) && word !== "of" && !QUESTION_WORDS.has(after)) return true;
  if (at === 0 && word === "it") return true;
  if (/^(?:can|will)$/.test(word) && ARTICLES.has(before)) return true;
  // Among a few keywords every word was put there on purpose: "javascript this", "best it jobs".
  const isFewKeywords =
    words.length <= FEW_KEYWORDS &&
    !words.some((each) => QUESTION_WORDS.has(each) || MOODS.has(each));
  if (isFewKeywords && (SUBJECTS.has(word) || EMPTY_WORDS.has(word))) return true;
  return SYNTAX_NOUNS.has(after) && !ARTICLES.has(word);
}

/** A preposition that links nothing: "how to", "to be", "by itself". */
function isIdiom(words: string[], at: number): boolean {
  if (words[at] === "to") return QUESTION_WORDS.has(words[at - 1] ?? "") || words[at + 1] === "be";
  return words[at] === "by" && words[at + 1] === "itself";
}

function sorted(words: Iterable<string>): string {
  return [...new Set(words)].sort().join(" ");
}

export function readWording(query: string): Wording {
  const tokens = tokensOf(query);
  const words = tokens.map((token) => token.toLowerCase());
  const isEnglish = !looksForeign(query);
  const terms: Term[] = [];
  const grammar: string[] = [];
  let link: string | undefined;
  for (const [at, word] of words.entries()) {
    const named = isNamed(tokens, at);
    const mayBeGrammar = isEnglish && !named && !isTopic(words, at);
    const before = words[at - 1] ?? "";
    if (mayBeGrammar && (LINKS.has(word) || word === "'s")) {
      if (!isIdiom(words, at)) link = link && link !== "'s" ? `${link} ${word}` : word;
    } else if (mayBeGrammar && isGrammar(word)) {
      grammar.push(word);
    } else {
      const literal = named || !isEnglish || !/^[a-z]+$/.test(word);
      terms.push({
        word,
        literal,
        link,
        isVerb: before === "to" || SUBJECTS.has(before),
        followsHelper: MOODS.has(before),
      });
      link = undefined;
    }
  }
  const first = words[0] ?? "";
  const asks = sorted(
    grammar.filter((word) => QUESTION_WORDS.has(word) && !/^wh(at|ich)$/.test(word)),
  );
  const moods = grammar.flatMap((word) => MOODS.get(word) ?? []);
  // "How do I", "how can I" and "how should I" all ask "how to".
  const mood = sorted(asks === "how" ? moods.filter((one) => /past|future/.test(one)) : moods);
  const isQuestion = grammar[0] === first && (QUESTION_WORDS.has(first) || MOODS.has(first));
  const gist = gistOf(terms, isQuestion ? first : undefined);
  return {
    terms,
    gist,
    asks,
    mood,
    isQuestion,
    isCompound: /[,;.?] +\S/.test(query) || tokens.length > LONGEST_CLAUSE,
    lastLink: link,
  };
}

function isGrammar(word: string): boolean {
  return [QUESTION_WORDS, MOODS, ARTICLES, SUBJECTS, EMPTY_WORDS].some((set) => set.has(word));
}
