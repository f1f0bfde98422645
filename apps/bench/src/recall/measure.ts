import { countTokens, decode, encode } from "gpt-tokenizer/encoding/o200k_base";

const AS_TEXT = { disallowedSpecial: new Set<string>() };
const UNSPACED = /[\p{sc=Han}\p{sc=Thai}]/u;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;
/** What a reply says for itself costs tokens but can't score. */
const OWN_WORDS =
  /^\[(?:Fresh|Cached|Stale|Note|Error).*|^\[Source \d+\]|^\(\d+ more rows?\)$|http:\/\/127\.0\.0\.1:\d+\/\w+/gm;

export const tokensIn = (text: string): number => countTokens(text, AS_TEXT);

function normalize(text: string): string {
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

/** Whether the first `budget` tokens of a reply hold the answer. */
export function recalls(
  reply: string,
  question: { query: string; answers: string[] },
  budget: number,
): boolean {
  const tokens = encode(reply, AS_TEXT);
  const seen = tokens.length > budget ? decode(tokens.slice(0, budget)) : reply;
  return holdsAnswer(seen.replace(OWN_WORDS, ""), question);
}
