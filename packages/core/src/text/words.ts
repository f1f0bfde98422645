import { stemmer } from "stemmer";

/** Scripts written without spaces between words, as the inside of a character class. */
const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u30fc\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const wordOf = (letter: string): string =>
  `${letter}{1,200}(?:(?:[_.]{1,2}|(?<=\\d),(?=\\d))${letter}{1,200}){0,20}(?:\\+\\+|(?<=\\b[a-z])#)?`;
const WORD = new RegExp(
  `[${UNSPACED}]{1,2000}|${wordOf(`(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])`)}`,
  "gu",
);
/** The same for text with no letters beyond ASCII, at several times the speed. */
const ASCII_WORD = new RegExp(wordOf("[a-z0-9]"), "g");
const BEYOND_ASCII_LETTERS = /[^\0-\xa9\u2000-\u206f]/;
/** Latin and Greek accents, and the optional vowel marks of Hebrew and Arabic. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u0670|\u0640/g;
const NOT_ASCII = /[^\0-\x7f]/;
const NOT_ASCII_RUN = /[^\0-\x7f]+/g;

/** Text as it is compared: lower case, with accents and compatibility forms folded away. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower;
  return lower.replace(NOT_ASCII_RUN, (run) =>
    run
      .normalize("NFKD")
      .replace(OPTIONAL_MARKS, "")
      .normalize("NFC")
      .toLowerCase()
      .replaceAll("ı", "i"),
  );
}

export function isUnspaced(text: string): boolean {
  return HAS_UNSPACED.test(text);
}

/**
 * The folded words of a text, in order. Identifiers and numbers stay whole (`max_tokens`, `v3.12`,
 * `c++`, `0.05`), and so does a run of a script that has no spaces.
 */
export function words(text: string): string[] {
  const folded = fold(text);
  return folded.match(BEYOND_ASCII_LETTERS.test(folded) ? WORD : ASCII_WORD) ?? [];
}

/** The stem of a folded English word. Anything else is returned as it is. */
export function stem(word: string): string {
  return word.length < 40 && /^[a-z]+$/.test(word) ? stemmer(word) : word;
}

/** Overlapping pairs of characters, which stand in for words where no spaces mark them. */
export function characterPairs(run: string): string[] {
  const characters = [...run];
  if (characters.length < 2) return characters;
  return characters.slice(1).map((character, index) => characters[index] + character);
}

/** What to index or look up for a text: stems, and character pairs in scripts without spaces. */
export function terms(text: string): string[] {
  return words(text).flatMap((word) => (isUnspaced(word) ? characterPairs(word) : stem(word)));
}

const PHRASAL_VERB =
  /\b(set|back|look|clean|start|time|log|check|shut|roll|fall)[ -](up|out|down|back)\b/g;

/** The one-word spellings of a text's phrasal verbs: "setup" for "set up". */
export function closedForms(text: string): string[] {
  return [...fold(text).matchAll(PHRASAL_VERB)].map(([, verb, particle]) => `${verb}${particle}`);
}
