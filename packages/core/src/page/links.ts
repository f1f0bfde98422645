import type { Block, Code, Link, Page, Table } from "./types.js";

/** A link, and what its place in the page says about it. */
export interface PageLink extends Link {
  /** The sentence, row or description that it stands in. */
  around: string;
  /** The headings and list items above it. */
  under: string;
  block: Block;
}

type LinkInText = Pick<PageLink, "url" | "text" | "around">;

const TARGET = /\]\((https?:(?:[^\s()]|\([^\s()]{0,200}\)){1,2000})\)/g;
const LONGEST_LABEL = 300;
/** How many characters on each side of a link count as its surroundings. */
const REACH = 160;
/** Rows without a link that may lie between two that have one. */
const ROWS_AHEAD = 20;
/** And characters of a listing. */
const LISTING_AHEAD = 10_000;

/** Where the label that closes at `end` opens; -1 if nowhere near. */
function labelStart(markdown: string, end: number): number {
  for (let at = end - 1, depth = 0; at >= Math.max(0, end - LONGEST_LABEL); at--) {
    if (markdown[at - 1] === "\\") continue;
    if (markdown[at] === "]") depth++;
    else if (markdown[at] === "[" && depth-- === 0) return at;
  }
  return -1;
}

function* inMarkdown(markdown: string): Generator<LinkInText> {
  if (!markdown.includes("](")) return;
  const bare = markdown.replace(TARGET, "]");
  let removed = 0;
  for (const { 0: target, 1: url = "", index } of markdown.matchAll(TARGET)) {
    const end = index - removed;
    removed += target.length - 1;
    const start = labelStart(bare, end);
    if (start < 0 || bare[start - 1] === "!") continue;
    const text = bare.slice(start + 1, end).replace(/!\[|[\\*`[\]]/g, "");
    yield { url, text, around: bare.slice(Math.max(0, start - REACH), end + REACH) };
  }
}

function* inTable({ rows, links = [] }: Table): Generator<LinkInText> {
  let row = 0;
  for (const { url, text } of links) {
    const holds = (cell: string): boolean => cell.slice(0, 4 * REACH).includes(text);
    const ahead = rows.slice(row, row + ROWS_AHEAD).findIndex((cells) => cells.some(holds));
    row += Math.max(0, ahead);
    const cells = ahead < 0 ? [] : (rows[row] ?? []).slice(0, 6);
    yield { url, text, around: cells.map((cell) => cell.slice(0, REACH)).join(" ") };
  }
}

/** The text around a listing's link is its line, not the listing's start. */
function* inListing({ text: listing, links = [] }: Code): Generator<LinkInText> {
  let from = 0;
  for (const { url, text } of links) {
    from += Math.max(0, listing.slice(from, from + LISTING_AHEAD).indexOf(text));
    const before = listing.slice(Math.max(0, from - REACH), from).replace(/^.*\n/s, "");
    yield { url, text, around: before + listing.slice(from, from + REACH).replace(/\n.*/s, "") };
  }
}

function* inBlock(block: Block, next: Block | undefined): Generator<LinkInText> {
  if (block.type === "table") return yield* inTable(block);
  if (block.type === "code") return yield* inListing(block);
  const isLabel = block.type === "term" || block.type === "heading";
  const description = isLabel && next?.type === "paragraph" ? ` ${next.text.slice(0, REACH)}` : "";
  for (const link of inMarkdown(("markdown" in block && block.markdown) || "")) {
    yield { ...link, around: link.around + description };
  }
  const around = block.type === "raw" ? "" : block.text.slice(0, 2 * REACH) + description;
  for (const { url, text } of block.links ?? []) yield { url, text, around };
}

/** The page's links to web addresses, in reading order, those of its menus included. */
export function* linksOf({ blocks }: Page): Generator<PageLink> {
  const items: string[] = [];
  for (const [at, block] of blocks.entries()) {
    if (block.type === "item") items.length = Math.min(items.length, block.depth);
    else if (block.type === "heading") items.length = 0;
    let under: string | undefined;
    for (const { url, text, around } of inBlock(block, blocks[at + 1])) {
      under ??= [...block.path, ...items].slice(-4).join(" ");
      yield { url, text, around, under, block };
    }
    if (block.type === "item") items.push(block.text.slice(0, REACH));
  }
}
