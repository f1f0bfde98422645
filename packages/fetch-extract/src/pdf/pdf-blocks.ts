import type { Block } from "@webfetch/core";
import { HeadingTrail } from "../document/heading-trail.js";
import { type Chunk, codeText, ENDS_SENTENCE, LEADS_TO_PAGE, listMarker } from "./chunks.js";
import { headingRank } from "./headings.js";
import type { LaidOutPage, Layout } from "./layout.js";
import { toGrid } from "./tables.js";

/** A page with this many lines that lead to a page number is a table of contents or an index. */
const CONTENTS_ENTRIES = 8;
/** Up to this many pages, such lines are more likely a price list. */
const SHORT_DOCUMENT = 8;
const CAPTION = /^Tab(le|elle|leau|la|ella|\.) ?[\dIVX]/i;

/** The part of a page that is a table of contents or an index. */
function contentsOf(chunks: Chunk[]): Chunk[] {
  const entries = chunks
    .flatMap(({ lines }) => lines)
    .filter(({ text }) => LEADS_TO_PAGE.test(text));
  if (entries.length < CONTENTS_ENTRIES) return [];
  // A chapter's entry often has no dots.
  const isEntry = ({ lines }: Chunk): boolean =>
    lines.some(({ text }) => LEADS_TO_PAGE.test(text) || / \d+$/.test(text));
  return chunks.slice(chunks.findIndex(isEntry), chunks.findLastIndex(isEntry) + 1);
}

class BlockWriter {
  readonly blocks: Block[] = [];
  readonly #trail = new HeadingTrail();
  readonly #seenMargins = new Set<string>();
  /** The last block of the body text, which the next column or page may continue. */
  #last: Block | undefined;
  /** Where the markers of the open lists stand. */
  #listEdges: number[] = [];

  constructor(
    readonly layout: Layout,
    readonly bookmarks: ReadonlySet<string>,
  ) {}

  writePage({ number, regions, margins }: LaidOutPage): void {
    const start = this.blocks.length;
    const contents = new Set(
      this.layout.pages.length > SHORT_DOCUMENT ? contentsOf(regions.flat()) : [],
    );
    for (const chunks of regions) {
      this.#listEdges = [];
      for (const chunk of chunks) {
        const block = { ...this.#toBlock(chunk, contents.has(chunk)), pageNumber: number };
        if (contents.has(chunk)) block.boilerplate = true;
        this.#add(block, chunk, chunk === chunks[0]);
      }
    }
    for (const text of margins) this.#addMargin(text, number);
    const first = this.blocks.slice(start).find(({ boilerplate }) => !boilerplate);
    if (first) first.anchors = [`page=${number}`];
  }

  #toBlock(chunk: Chunk, isContents: boolean): Block {
    const { kind, lines } = chunk;
    const { body, join } = this.layout;
    const { path } = this.#trail;
    if (kind === "table") return { type: "table", ...toGrid(lines, join), path };
    if (kind === "code") return { type: "code", text: codeText(lines, body), path };
    const text = join(lines.map((line) => line.text));
    const rank = isContents ? undefined : headingRank(chunk, body, this.bookmarks);
    if (rank !== undefined) {
      const above = this.#trail.enter(rank, text);
      return { type: "heading", level: Math.min(6, above.length + 1), text, path: above };
    }
    const marker = listMarker(text);
    const [{ left, size }] = lines;
    this.#listEdges = this.#listEdges.filter((edge) => edge < left - size / 2);
    if (!marker) return { type: "paragraph", text, path };
    const { length, ...numbering } = marker;
    const depth = this.#listEdges.push(left) - 1;
    return { type: "item", depth, ...numbering, text: text.slice(length), path };
  }

  #add(block: Block, { lines: [{ size }] }: Chunk, startsColumn: boolean): void {
    if (startsColumn) this.#continueLast(block);
    if (("text" in block && !block.text) || this.#attachCaption(block)) return;
    this.blocks.push(block);
    // Footnotes come between a paragraph and its end on the next page.
    if (block.type === "table" || size >= this.layout.body.size * 0.95) this.#last = block;
  }

  /** Mends a table or a sentence that the end of a column has cut. */
  #continueLast(block: Block): void {
    const last = this.#last;
    if (block.type === "table" && last?.type === "table" && block.header.length === 0) {
      if (block.rows[0]?.length === last.header.length) block.header = last.header;
    }
    if (block.type !== "paragraph" || (last?.type !== "paragraph" && last?.type !== "item")) return;
    if (ENDS_SENTENCE.test(last.text) || !/^[\p{Ll}\p{Lo}]/u.test(block.text) || last.boilerplate)
      return;
    // Only the sentence moves back a page, so that page numbers stay true for the rest.
    const stop =
      last.pageNumber === block.pageNumber ? -1 : block.text.search(/(?<=[.!?] )\p{Lu}|(?<=。)/u);
    const cut = stop < 0 ? block.text.length : stop;
    last.text = this.layout.join([last.text, block.text.slice(0, cut).trimEnd()]);
    block.text = block.text.slice(cut);
  }

  /** Moves a caption above or below a table into it. Says whether `block` was that caption. */
  #attachCaption(block: Block): boolean {
    const previous = this.blocks.at(-1);
    if (!previous || previous.pageNumber !== block.pageNumber) return false;
    const [table, caption] = block.type === "table" ? [block, previous] : [previous, block];
    if (table.type !== "table" || table.caption || caption.type !== "paragraph") return false;
    // With a colon or a stop after the number; "Table 2 shows" is prose.
    if (!CAPTION.test(caption.text) || /^\S+ \S*[\dIVX] \p{Ll}/u.test(caption.text)) return false;
    table.caption = caption.text;
    if (caption === previous) this.blocks.pop();
    return caption === block;
  }

  /** A header may be the only place that names the document, so each is kept once, as boilerplate. */
  #addMargin(text: string, pageNumber: number): void {
    const words = text.replace(/\P{L}+/gu, "");
    if (words.length < 8 || this.#seenMargins.has(words)) return;
    this.#seenMargins.add(words);
    this.blocks.push({ type: "paragraph", text, path: [], pageNumber, boilerplate: true });
  }
}

/** `bookmarks` holds the `outlineKey` of each title in the document's outline. */
export function pdfBlocks(layout: Layout, bookmarks: ReadonlySet<string>): Block[] {
  const writer = new BlockWriter(layout, bookmarks);
  for (const page of layout.pages) writer.writePage(page);
  return writer.blocks;
}
