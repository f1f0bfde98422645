import type { Page } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { countTokens, decode, encode } from "gpt-tokenizer/encoding/o200k_base";
import type { Question } from "./questions.js";

const AS_TEXT = { disallowedSpecial: new Set<string>() };
const UNSPACED = /[\p{sc=Han}\p{sc=Thai}]/u;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;
/** What a reply says for itself costs tokens but can't score. */
const OWN_WORDS =
  /^\[(?:Fresh|Cached|Stale|Note|Next|Error).*|^\[Source \d+\]|^\(\d+ more (?:rows?|steps?|items?)\)$| \{#[^}\s]*\}$|http:\/\/127\.0\.0\.1:\d+\/\w+/gm;

const LINK = /\[([^[\]]*)\]\((?:https?:|file:|#)[^\s)]*\)/g;

export const tokensIn = (text: string): number => countTokens(text, AS_TEXT);

export function normalize(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\\*`]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Whether one of the answers is in the text: as whole words, or anywhere for Chinese and Thai. */
export function holdsAnswer(
  text: string,
  { query, answers }: { query: string; answers: string[] },
): boolean {
  const haystack = normalize(text);
  return answers.map(normalize).some((answer) => {
    for (
      let at = haystack.indexOf(answer);
      answer && at >= 0;
      at = haystack.indexOf(answer, at + 1)
    ) {
      const around = haystack.charAt(at - 1) + haystack.charAt(at + answer.length);
      if (UNSPACED.test(query + answer) || !WORD_CHARACTER.test(around)) return true;
    }
    return false;
  });
}

const pageTexts = new WeakMap<Page["blocks"], string>();

/** All of a page's text, normalized. */
export function searchableText(page: Page | undefined): string {
  if (!page) return "";
  const text = pageTexts.get(page.blocks) ?? normalize(page.blocks.map(blockText).join("\n"));
  pageTexts.set(page.blocks, text);
  return text;
}

/** The share of the answer's pieces that the first `budget` tokens of a reply hold. */
export function shareFound(reply: string, question: Question, budget: number): number {
  const tokens = encode(reply, AS_TEXT);
  const seen = tokens.length > budget ? decode(tokens.slice(0, budget)) : reply;
  const quoted = seen.replace(LINK, "$1").replace(OWN_WORDS, "");
  const { needs } = question;
  if (!needs) return Number(holdsAnswer(quoted, question));
  const text = normalize(quoted);
  const isFound = (piece: string[]): boolean =>
    piece.some((each) => text.includes(normalize(each)));
  return needs.filter(isFound).length / needs.length;
}
