/** Contractions and set phrases, each brought to one spelling. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:can['\s]?t|cannot)\b/gi, "can not"],
  [/\bwon['\s]t\b/gi, "will not"],
  [/\b(do|does|did|is|are|was|were|has|have|could|should|would)n['\s]?t\b/gi, "$1 not"],
  [/\b(what|who|where|when|why|how|it|there|that)'s\b/gi, "$1 is"],
  [/\bwhats\b/gi, "what is"],
  [/\b(you|we|they)'re\b/gi, "$1 are"],
  [/\bi'm\b/gi, "i am"],
  [/(?<=\p{L})'s\b|(?<=\p{L}{3}) s(?= )|(?<=\p{L}s)'(?=\s)/gu, " 's"],
  [/^how (?:(?:do|does|can|should) (?:one|someone|people)(?! of))\b/i, "how to"],
  [/^(?:ways|steps) to\b/i, "how to"],
  [/\bset up\b/gi, "setup"],
  [/(?<=^|\s)([a-z]{3,})-([a-z]{3,})(?=\s|$)/g, "$1 $2"],
];

/** Quoted phrases stay whole, and symbols stay on their words: `c++`, `-5`, `site:a.org`. */
export function tokensOf(query: string): string[] {
  const plain = query.normalize("NFC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();
  const sentence = plain.replace(/^¿|(?<=[\p{L}\p{N}\p{M}"])(?:\s?[?？。؟]+|\.)$/gu, "");
  return sentence.split(/(\S*"[^"]*")/).flatMap((part, index) => {
    if (index % 2 === 1) return [part];
    const expanded = SPELLINGS.reduce((text, [short, long]) => text.replace(short, long), part);
    return expanded.split(/,?\s+/).filter(Boolean);
  });
}
