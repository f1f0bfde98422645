import { characterPairs, closedForms, fold, isUnspaced, stem, words } from "@webfetch/core/text";
import { type Cues, cuesOf } from "./cues.js";
import { FRAMING, FUNCTION_WORDS, QUESTION_WORDS } from "./function-words.js";
import { numberIn } from "./numbers.js";
import { sidesOf } from "./sides.js";

export interface Term {
  /** Folded. */
  text: string;
  stem: string;
  number?: string;
  /** Found as a substring rather than as a word: `--force`, `0.05%`, Chinese, Thai. */
  literal: boolean;
  /** Below 1 for a part of another term. */
  share: number;
}

export interface Query {
  text: string;
  terms: Term[];
  /** For each word of the query, function words included, those that follow it. */
  pairs: Map<string, Set<string>>;
  pairCount: number;
  cues: Cues;
  /** It asks who, when, where or how many, which a sentence or a row can answer. */
  asksFact: boolean;
  /** The places in `terms` of the two things that it compares, if it does. */
  sides: number[];
  /** The first and last year that it names. */
  period?: [from: number, to: number];
}

const MAX_TERMS = 48;
const WITH_SYMBOLS =
  /(?<![\w-])(?:--?[a-z][\w-]*|[%$@&#.][a-z_]\w*|\d[\d.]*%|\w+(?:(?:::|-|\/|:)\w+)+)/g;
const ASKS_FACT =
  /^(?:\w+ )?(?:who|whom|whose|when (?:did|was|were|is|will)|where (?:did|was|were|is)|how (?:many|much|long|old|far|tall|big|large)|(?:what|which) (?:year|date|day))\b/i;
let segmenter: Intl.Segmenter | undefined;

const word = (text: string, share = 1): Term => ({
  text,
  stem: stem(text),
  number: numberIn(text),
  literal: false,
  share,
});
const literal = (text: string, share: number): Term => ({ text, stem: text, literal: true, share });
const isTopical = (text: string): boolean => !FUNCTION_WORDS.has(text) && !QUESTION_WORDS.has(text);

function unspacedTerms(run: string): Term[] {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  const segments = [...segmenter.segment(run.slice(0, 500))].map(({ segment }) => segment);
  const topical = segments
    .filter(isTopical)
    .map((text) => literal(text, text.length > 1 ? 1 : 0.4));
  // The segmenter breaks up names it doesn't know; pairs of characters still find them.
  const pairs = /\p{sc=Han}/u.test(run) ? characterPairs(run) : [];
  const asking = segments.filter((text) => !isTopical(text)).join("");
  const clean = pairs.filter((pair) => ![...pair].some((character) => asking.includes(character)));
  return [...topical, ...clean.map((pair) => literal(pair, 0.4))];
}

function termsOf(text: string, all: string[]): Term[] {
  const topical = all.filter(isTopical);
  const unframed = new Set(words(fold(text).replace(FRAMING, " ")));
  const whole = (topical.length > 0 ? topical : all).flatMap((each) =>
    isUnspaced(each) ? unspacedTerms(each) : word(each, unframed.has(each) ? 1 : 0.3),
  );
  const symbolic = (fold(text).match(WITH_SYMBOLS) ?? []).map((each) => literal(each, 0.7));
  const joined = closedForms(text).map((each) => word(each, 0.7));
  const parts = topical
    .filter((each) => /[a-z][_.]+[a-z]/.test(each))
    .flatMap((each) => each.split(/[_.]+/).filter(isTopical))
    .map((part) => word(part, 0.3));
  const byStem = new Map<string, Term>();
  for (const term of [...whole, ...symbolic, ...joined, ...parts]) {
    if ((byStem.get(term.stem)?.share ?? 0) < term.share) byStem.set(term.stem, term);
  }
  return [...byStem.values()].sort((a, b) => b.share - a.share).slice(0, MAX_TERMS);
}

function pairsOf(all: string[]): Query["pairs"] {
  const pairs: Query["pairs"] = new Map();
  all.slice(1).forEach((second, index) => {
    const first = all[index] ?? "";
    pairs.set(first, (pairs.get(first) ?? new Set<string>()).add(second));
  });
  return pairs;
}

export function parseQuery(text: string): Query {
  // Operators steer the engine; no page is expected to hold them.
  const topic = text.replace(/(?:^|\s)-?(?:site|filetype|inurl):\S+/gi, " ").trim() || text;
  const all = words(topic);
  const pairs = pairsOf(all);
  const terms = termsOf(topic, all);
  const cues = cuesOf(topic);
  const years = all.filter((each) => /^(?:1\d|20)\d\d$/.test(each)).map(Number);
  return {
    text,
    terms:
      terms.length > 0
        ? terms
        : fold(topic)
            .split(/\s+/, MAX_TERMS)
            .map((each) => literal(each, 1)),
    pairs,
    pairCount: [...pairs.values()].reduce((count, { size }) => count + size, 0),
    cues,
    sides: sidesOf(topic, terms),
    asksFact: ASKS_FACT.test(topic),
    period: years.length > 0 ? [Math.min(...years), Math.max(...years)] : undefined,
  };
}
