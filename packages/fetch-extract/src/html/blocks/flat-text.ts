import { type Element, walk } from "../tree/element.js";
import { COLLAPSED, FAINT, HIDDEN } from "../tree/hints.js";
import { BLOCK, BREAK } from "../tree/tags.js";
import { type InlineCounts, InlineWriter } from "./inline-writer.js";
import type { Visibility } from "./visibility.js";

/** Reads a table cell or a label as one line of plain text, whatever blocks it holds. */
export class FlatText {
  private readonly writer = new InlineWriter();
  /** The `#fragment` names met so far. */
  readonly anchors: string[] = [];

  constructor(private readonly visibility: Visibility) {}

  get counts(): InlineCounts {
    return this.writer.counts;
  }

  of(element: Element): string {
    const { writer } = this;
    collectAnchors(element, this.anchors);
    // A class that hides a cell is usually for narrow screens only.
    const { style, hidden } = element.attributes;
    const mayHide = (style ?? hidden) !== undefined && element.hints & (HIDDEN | FAINT | COLLAPSED);
    if (!mayHide || this.visibility.shows(element)) walk(element, this);
    const text = writer.line.take().text || writer.altText;
    writer.altText = "";
    return text;
  }

  enter(element: Element): boolean {
    if (!this.visibility.shows(element)) return false;
    collectAnchors(element, this.anchors);
    const { line } = this.writer;
    if (!(element.kind & (BLOCK | BREAK))) return this.writer.enter(element);
    const isNextItem = (element.name === "li" || element.name === "tr") && element.previous;
    if (isNextItem) line.breakWith(/[.,;:]$/.test(line.lastWords) ? " " : "; ");
    else line.separate();
    return true;
  }

  leave(element: Element): void {
    if (element.kind & BLOCK) this.writer.line.separate();
    else this.writer.leave(element);
  }

  text(text: string): void {
    this.writer.text(text);
  }
}

export function collectAnchors({ id, name, attributes }: Element, anchors: string[]): void {
  if (id) anchors.push(id);
  if (name === "a" && attributes.name && attributes.name !== id) anchors.push(attributes.name);
}
