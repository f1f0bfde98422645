import type { Page } from "@webfetch/core";
import { blockText, tableRow } from "@webfetch/core/page";
import { terms } from "@webfetch/core/text";
import { mean } from "../averages.js";

const SHOWN = 80;
/** In characters. Shorter paragraphs are joined to the next of their section, and longer ones cut. */
const SIZE = { least: 300, most: 1000 };

interface Chunk {
  page: Page;
  heading: string;
  text: string;
}

function chunksOf(page: Page): Chunk[] {
  const chunks: Chunk[] = [];
  for (const block of page.blocks) {
    if (block.type === "heading" || block.type === "term") continue;
    const heading = block.path.slice(-2).join(" > ");
    const texts =
      block.type === "table"
        ? [block.header, ...block.rows].map(tableRow)
        : (blockText(block).match(
            new RegExp(`.{1,${SIZE.most}}(?=\\s|$)|.{1,${SIZE.most}}`, "gs"),
          ) ?? []);
    for (const text of texts) {
      const last = chunks.at(-1);
      if (last?.heading === heading && last.text.length < SIZE.least) last.text += `\n${text}`;
      else chunks.push({ page, heading, text });
    }
  }
  return chunks;
}

/** BM25 over stemmed paragraphs with their headings, best first, for the measure to cut off. */
export function baselineReply(query: string, pages: Page[]): string {
  const chunks = pages
    .flatMap(chunksOf)
    .map((chunk) => ({ ...chunk, tokens: terms(`${chunk.heading}\n${chunk.text}`), score: 0 }));
  const meanLength = mean(chunks.map(({ tokens }) => tokens.length));
  for (const term of new Set(terms(query))) {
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
    .map(({ page, heading, text }) => {
      const label = labelled.has(page) ? [] : [page.title, page.url];
      labelled.add(page);
      return [...label, heading && `# ${heading}`, text].filter(Boolean).join("\n");
    })
    .join("\n\n");
}
