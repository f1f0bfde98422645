import type { Block, Bookmark } from "@webfetch/core";
import { Links } from "../html/blocks/links.js";
import { type Chunk, codeText, ENDS_SENTENCE, LEADS_TO_PAGE, listMarker } from "./chunks.js";
import { headingRank, outlineKey } from "./headings.js";
import type { LaidOutPage } from "./layout.js";
import type { JoinLines, LineJoiner } from "./line-joiner.js";
import type { Phrase } from "./lines.js";
import { mendAddresses, withLinks } from "./links.js";
import { OutlineTrail } from "./outline-trail.js";
import { toGrid } from "./tables/grid.js";

/** A page with this many lines that lead to a page number is a table of contents or an index. */
const CONTENTS_ENTRIES = 8;
/** Up to this many pages, such lines are more likely a price list. */
const SHORT_DOCUMENT = 8;
const NEXT_SENTENCE = /(?<=[.!?] )\[?\p{Lu}|(?<=。)/u;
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

/** What a later reading needs to go on from the end of a page. */
export interface Resume {
  headings: OutlineTrail["open"];
  /** The page has taken the end of its last sentence from the next. */
  isMended: boolean;
}

interface Source {
  url: string;
  pageCount: number;
  firstPage: number;
  bookmarks: readonly Bookmark[];
  joiner: LineJoiner;
}

/** Writes pages in turn. A page may still change the last sentence of the one before it. */
export class BlockWriter {
  readonly blocks: Block[] = [];
  /** The latest page whose opening words went to the page before. */
  mendedPage: number | undefined;
  readonly #isLong: boolean;
  readonly #titles: ReadonlySet<string>;
  readonly #join: JoinLines;
  readonly #links: Links;
  readonly #seenMargins = new Set<string>();
  readonly #bookmarks: readonly Bookmark[];
  #trail: OutlineTrail;
  /** The last block of the body text, which the next column or page may continue. */
  #last: Block | undefined;
  /** Where the markers of the open lists stand. */
  #listEdges: number[] = [];

  constructor({ url, pageCount, firstPage, bookmarks, joiner }: Source) {
    this.#bookmarks = bookmarks;
    this.#trail = new OutlineTrail(bookmarks, firstPage);
    this.#isLong = pageCount > SHORT_DOCUMENT;
    this.#titles = new Set(bookmarks.map(({ text }) => outlineKey(text)));
    this.#join = joiner.join;
    this.#links = new Links(url, undefined);
  }

  /** The headings now open. */
  get headings(): OutlineTrail["open"] {
    return this.#trail.open;
  }

  resume({ headings, isMended }: Resume): void {
    this.#trail = new OutlineTrail(this.#bookmarks, headings);
    if (!isMended && this.#last?.type !== "table") this.#last = undefined;
  }

  /** Returns the page's blocks. */
  writePage(page: LaidOutPage): Block[] {
    const { number: pageNumber, regions, sideways, margins, body } = page;
    const start = this.blocks.length;
    const contents = new Set(this.#isLong ? contentsOf(regions.flat()) : []);
    // A sentence does not run on across a page that could not be read.
    if (regions.flat().length === 0) this.#last = undefined;
    for (const chunks of regions) {
      this.#listEdges = [];
      for (const chunk of chunks) {
        const block = this.#toBlock(chunk, page, contents.has(chunk));
        block.pageNumber = pageNumber;
        if (contents.has(chunk)) block.boilerplate = true;
        if (chunk === chunks[0]) this.#continueLast(block);
        if (("text" in block && !block.text) || this.#attachCaption(block)) continue;
        this.blocks.push(block);
        // Footnotes come between a paragraph and its end on the next page.
        if (block.type === "table" || chunk.lines[0].size >= body.size * 0.95) this.#last = block;
      }
    }
    for (const text of sideways)
      this.blocks.push({ type: "paragraph", text, path: this.#trail.path, pageNumber });
    for (const text of margins) this.#addMargin(text, pageNumber);
    const written = this.blocks.slice(start);
    const first = written.find(({ boilerplate }) => !boilerplate);
    if (first) first.anchors = [`page=${pageNumber}`];
    return written;
  }

  #toBlock(chunk: Chunk, { body, rules, number }: LaidOutPage, isContents: boolean): Block {
    const { kind, lines } = chunk;
    const { path } = this.#trail;
    const plain = (phrases: readonly Phrase[]): string => this.#join(mendAddresses(phrases));
    if (kind === "table") {
      const cellText = (phrases: readonly Phrase[]): string =>
        withLinks(plain(phrases), phrases, this.#links);
      return { type: "table", ...toGrid(lines, rules, cellText), path };
    }
    if (kind === "code") return { type: "code", text: codeText(lines, body), path };
    const text = plain(lines);
    const rank = isContents ? undefined : headingRank(chunk, body, this.#titles);
    if (rank !== undefined) {
      const above = this.#trail.enterOn(number, rank, text);
      return { type: "heading", level: Math.min(6, above.length + 1), text, path: above };
    }
    const marker = listMarker(text);
    const [{ left, size }] = lines;
    this.#listEdges = this.#listEdges.filter((edge) => edge < left - size / 2);
    const { length = 0, ...numbering } = marker ?? {};
    const words = text.slice(length);
    const markdown = withLinks(words, lines, this.#links);
    const prose = { text: words, ...(markdown !== words && { markdown }), path };
    if (!marker) return { type: "paragraph", ...prose };
    return { type: "item", depth: this.#listEdges.push(left) - 1, ...numbering, ...prose };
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
    const cut = (text: string): [head: string, rest: string] => {
      const stop = last.pageNumber === block.pageNumber ? -1 : text.search(NEXT_SENTENCE);
      return stop < 0 ? [text, ""] : [text.slice(0, stop).trimEnd(), text.slice(stop)];
    };
    if (last.markdown || block.markdown) {
      const [head, rest] = cut(block.markdown ?? block.text);
      last.markdown = this.#join([last.markdown ?? last.text, head]);
      block.markdown &&= rest;
    }
    const [head, rest] = cut(block.text);
    last.text = this.#join([last.text, head]);
    block.text = rest;
    if (last.pageNumber !== block.pageNumber) this.mendedPage = block.pageNumber;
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
