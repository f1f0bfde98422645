import type { Block, Page } from "@webfetch/core";
import { blockText, mainBlocks } from "@webfetch/core/page";
import { indexTerms } from "./index-terms.js";

/** A long page is indexed in pieces of about this many terms, so that its length doesn't bury it. */
const SECTION_TERMS = 120;
const SNIPPET_LENGTH = 240;
const LINK_LABEL = /\[([^[\]]*)\]\(/g;
/** What is left of a section's score if it or its page is all links, as an index or a table of contents is. */
const LINKS_WEIGHT = 0.15;
const BOILERPLATE_WEIGHT = 0.4;

export interface Section {
  /** The terms of the page's title and of the headings above, joined by spaces. */
  head: string;
  /** The terms of its own text, joined by spaces. */
  body: string;
  weight: number;
  snippet: string;
}

/** The share of the text that only points elsewhere: links, and terms that no definition follows. */
function linkShare(blocks: Block[]): number {
  let [linked, total] = [0, 1];
  for (const [at, block] of blocks.entries()) {
    const markdown = "markdown" in block ? (block.markdown ?? "") : "";
    for (const [, label = ""] of markdown.matchAll(LINK_LABEL)) linked += label.length;
    if (block.type === "term" && blocks[at + 1]?.type === "term") linked += block.text.length;
    total += blockText(block).length;
  }
  return Math.min(1, linked / total);
}

/** Runs of blocks under one heading or term, ended early once they are long enough. */
function* runsOf(blocks: Block[]): Generator<{ blocks: Block[]; terms: string[] }> {
  let run: { blocks: Block[]; terms: string[] } = { blocks: [], terms: [] };
  for (const block of blocks) {
    const last = run.blocks.at(-1);
    const isLabel = (each: Block): boolean => each.type === "heading" || each.type === "term";
    const isFull = run.terms.length >= SECTION_TERMS;
    const startsAnew = isLabel(block) && last && !isLabel(last);
    if (last && (isFull || startsAnew || last.boilerplate !== block.boilerplate)) {
      yield run;
      run = { blocks: [], terms: [] };
    }
    run.blocks.push(block);
    for (const term of indexTerms(blockText(block))) run.terms.push(term);
  }
  yield run;
}

export function sectionsOf(page: Page, title: string): Section[] {
  const sections: Section[] = [];
  const pageLinks = linkShare(mainBlocks(page));
  for (const { blocks, terms } of runsOf(page.blocks)) {
    const last = blocks.at(-1);
    if (!last || terms.length === 0) continue;
    const text = blocks.map(blockText).join(" ");
    const links = Math.max(linkShare(blocks), pageLinks);
    const weight = (1 - (1 - LINKS_WEIGHT) * links) * (last.boilerplate ? BOILERPLATE_WEIGHT : 1);
    const labels = [title, ...last.path].map((label) => label.slice(0, SNIPPET_LENGTH));
    const head = [...new Set(indexTerms(labels.join(" ")))].join(" ");
    const snippet = text.slice(0, SNIPPET_LENGTH).toWellFormed();
    // One block can be a whole table, or a whole file.
    const size = Math.ceil(terms.length / Math.max(1, Math.floor(terms.length / SECTION_TERMS)));
    for (let start = 0; start < terms.length; start += size) {
      sections.push({ head, body: terms.slice(start, start + size).join(" "), weight, snippet });
    }
  }
  return sections;
}
