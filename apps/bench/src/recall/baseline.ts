import type { Page } from "@webfetch/core";
import { toText } from "@webfetch/core/page";
import { characterPairs, isUnspaced, words } from "@webfetch/core/text";
import { mean } from "../averages.js";

const CHUNK = 400;
const SHOWN = 80;

const tokensOf = (text: string): string[] =>
  words(text).flatMap((word) => (isUnspaced(word) ? characterPairs(word) : word));

function chunksOf(text: string): string[] {
  const chunks: string[] = [];
  for (let start = 0; start < text.length; ) {
    const space = text.lastIndexOf(" ", start + CHUNK);
    const end = space > start + CHUNK / 2 && start + CHUNK < text.length ? space : start + CHUNK;
    chunks.push(text.slice(start, end).trim());
    start = end;
  }
  return chunks;
}

/** Plain BM25 over 400-character chunks of all the text, best first, for the measure to cut off. */
export function baselineReply(query: string, pages: Page[]): string {
  const chunks = pages.flatMap((page) =>
    chunksOf(toText(page.blocks).replace(/\s+/g, " ")).map((text) => ({
      page,
      text,
      tokens: tokensOf(text),
      score: 0,
    })),
  );
  const meanLength = mean(chunks.map(({ tokens }) => tokens.length));
  for (const term of new Set(tokensOf(query))) {
    const holding = chunks.filter(({ tokens }) => tokens.includes(term));
    const rarity = Math.log(1 + (chunks.length - holding.length + 0.5) / (holding.length + 0.5));
    for (const chunk of holding) {
      const count = chunk.tokens.filter((token) => token === term).length;
      chunk.score +=
        (rarity * count) / (count + 1.2 * (0.25 + (0.75 * chunk.tokens.length) / meanLength));
    }
  }
  const labelled = new Set<Page>();
  const best = chunks.sort((a, b) => b.score - a.score).slice(0, SHOWN);
  return best
    .map(({ page, text }) => {
      const label = labelled.has(page) ? page.title : `${page.title}\n${page.url}`;
      labelled.add(page);
      return `${label}\n${text}`;
    })
    .join("\n\n");
}
