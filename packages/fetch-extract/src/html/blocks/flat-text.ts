import type { Code } from "@webfetch/core";
import { type Element, walk } from "../tree/element.js";
import { COLLAPSED, FAINT, HIDDEN } from "../tree/hints.js";
import { BLOCK, BREAK, LINK, PRE } from "../tree/tags.js";
import type { CellLink, LinkedText } from "./cell-links.js";
import { readListing } from "./code.js";
import { iconText } from "./icons.js";
import { type InlineCounts, InlineWriter } from "./inline-writer.js";
import type { Links } from "./links.js";
import { isFormula } from "./math.js";
import type { Visibility } from "./visibility.js";

const NO_LINKS: readonly CellLink[] = [];

/** Reads a table cell or a label as one line of plain text, whatever blocks it holds. */
export class FlatText {
  private readonly writer = new InlineWriter();
  /** The `#fragment` names met so far. */
  readonly anchors: string[] = [];
  /** The listings met so far that one line would ruin. The text has `(code N)` in their place. */
  readonly listings: Code[] = [];
  private found: CellLink[] = [];
  private openLink: { element: Element; link: CellLink } | undefined;

  /** With `links`, it reads a table. */
  constructor(
    private readonly visibility: Visibility,
    private readonly links?: Links,
  ) {}

  get counts(): InlineCounts {
    return this.writer.counts;
  }

  of(element: Element): string {
    const { writer } = this;
    collectAnchors(element, this.anchors);
    this.found = [];
    // A class that hides a cell is usually for narrow screens only.
    const { style, hidden } = element.attributes;
    const mayHide = (style ?? hidden) !== undefined && element.hints & (HIDDEN | FAINT | COLLAPSED);
    if (!mayHide || this.visibility.shows(element)) walk(element, this);
    const text = writer.line.take().text || writer.altText;
    writer.altText = "";
    return text;
  }

  /** A cell's text, or else what its icon says, and its links. */
  cell(element: Element): LinkedText {
    const own = this.of(element);
    const { checkbox } = this.writer;
    this.writer.checkbox = "";
    const text = own || iconText(element) || (isSettled(element, checkbox) ? checkbox : "");
    const [first] = this.found;
    if (!first) return { text, links: NO_LINKS };
    if (element.textLength === 0 || !own) {
      const label = text || "link";
      return { text: label, links: [{ start: 0, end: label.length, url: first.url }] };
    }
    const links = this.found
      .map(({ start, end, url }) => ({ start: start + leadOf(text, start, end), end, url }))
      .filter(({ start, end }) => end > start);
    return { text, links };
  }

  enter(element: Element): boolean {
    if (!this.visibility.shows(element)) return false;
    collectAnchors(element, this.anchors);
    const { line } = this.writer;
    if (element.kind & PRE && this.setsAside(element)) return false;
    if (!(element.kind & (BLOCK | BREAK)) || isFormula(element)) {
      const goesIn = this.writer.enter(element);
      if (goesIn && element.kind & LINK) this.beginLink(element);
      return goesIn;
    }
    const isNextItem = (element.name === "li" || element.name === "tr") && element.previous;
    if (isNextItem) line.breakWith(/[.,;:]$/.test(line.lastWords) ? " " : "; ");
    else line.separate();
    return true;
  }

  leave(element: Element): void {
    if (element.kind & BLOCK) this.writer.line.separate();
    else this.writer.leave(element);
    if (element !== this.openLink?.element) return;
    this.found.push({ ...this.openLink.link, end: this.writer.line.length });
    this.openLink = undefined;
  }

  text(text: string): void {
    this.writer.text(text);
  }

  private beginLink(element: Element): void {
    const { href } = element.attributes;
    const url = href && !href.startsWith("#") && !this.openLink && this.links?.resolve(href);
    if (url) this.openLink = { element, link: { start: this.writer.line.length, end: 0, url } };
  }

  private setsAside(pre: Element): boolean {
    const listing = this.links && readListing(pre, this.visibility);
    if (!listing?.text.includes("\n")) return false;
    this.listings.push(listing);
    this.writer.text(` (code ${this.listings.length}) `);
    return true;
  }
}

/** The separator before a link's label is written with the label. */
function leadOf(text: string, start: number, end: number): number {
  return /^;? /.exec(text.slice(start, end))?.[0].length ?? 0;
}

/** An empty box that the visitor may tick, as for choosing rows, says nothing. */
function isSettled(cell: Element, checkbox: string): boolean {
  let box = cell;
  while (box.lastElement) box = box.lastElement;
  return checkbox === "[x]" || box.attributes.disabled !== undefined;
}

export function collectAnchors({ id, name, attributes }: Element, anchors: string[]): void {
  if (id) anchors.push(id);
  if (name === "a" && attributes.name && attributes.name !== id) anchors.push(attributes.name);
}
