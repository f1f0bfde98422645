import type { Block, Page } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { indexTerms } from "./index-terms.js";

/** A long page is indexed in pieces of about this many terms, so that its length doesn't bury it. */
const SECTION_TERMS = 120;
const SNIPPET_LENGTH = 240;
const LINK_LABEL = /\[([^[\]]*)\]\(/g;
/** What is left of a section's score if it is all links, as an index or a table of contents is. */
const LINKS_WEIGHT = 0.3;
const BOILERPLATE_WEIGHT = 0.4;

export interface Section {
  /** The terms of the page's title and of the headings above, joined by spaces. */
  head: string;
  /** The terms of its own text, joined by spaces. */
  body: string;
  weight: number;
  snippet: string;
}

function linkedLength(block: Block): number {
  const markdown = "markdown" in block ? (block.markdown ?? "") : "";
  let length = 0;
  for (const [, label = ""] of markdown.matchAll(LINK_LABEL)) length += label.length;
  return length;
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
  for (const { blocks, terms } of runsOf(page.blocks)) {
    const last = blocks.at(-1);
    if (!last || terms.length === 0) continue;
    const text = blocks.map(blockText).join(" ");
    const linked = blocks.reduce((sum, block) => sum + linkedLength(block), 0);
    const linkShare = Math.min(1, linked / text.length);
    const weight =
      (1 - (1 - LINKS_WEIGHT) * linkShare) * (last.boilerplate ? BOILERPLATE_WEIGHT : 1);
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
