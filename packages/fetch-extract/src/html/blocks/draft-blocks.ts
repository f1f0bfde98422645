import type { Block } from "@webfetch/core";
import { detach, oneLine } from "../strings.js";
import { type Element, type Visitor, walk } from "../tree/element.js";
import { CHECKBOX, PANEL, TAB } from "../tree/hints.js";
import type { ParsedHtml } from "../tree/parse-html.js";
import { BLOCK, BREAK, BUTTON, CODE, FRAME, HEADING } from "../tree/tags.js";
import { checkboxMark } from "./checkbox.js";
import { isListing, readListing } from "./code.js";
import { type Context, contextInside, foldOpenedBy, rootContext } from "./context.js";
import type { Draft, Scope } from "./draft.js";
import { collectAnchors, FlatText } from "./flat-text.js";
import { frameBlock } from "./frames.js";
import { InlineCounts, InlineWriter } from "./inline-writer.js";
import type { LineText } from "./line.js";
import { Links } from "./links.js";
import { isFormula } from "./math.js";
import { readTable } from "./table-grid.js";
import { isDataTable, partOf, shapeOf } from "./table-shape.js";
import { tabLabels } from "./tabs.js";
import { collectHrefs, isFoldedMenu } from "./unwritten-links.js";
import { Visibility, type VisibilityOptions } from "./visibility.js";

const NO_PATH: readonly string[] = [];

function proseBlock({ text, markdown }: LineText, context: Context): Block {
  const { headingLevel: level, item } = context;
  const path = NO_PATH;
  const inline = markdown === undefined ? { text } : { text, markdown };
  if (level || context.defines) {
    // Markup in a label costs tokens and tells nothing, unless the label is a link to elsewhere.
    const isLink = markdown !== undefined && /^\[[^\n]*\]\([^#\s]*\)$/.test(markdown);
    const label = isLink ? inline : { text: text.replaceAll("\n", " ") };
    return level ? { type: "heading", path, level, ...label } : { type: "term", path, ...label };
  }
  if (!item || item.isStarted)
    return { type: context.isQuote ? "quote" : "paragraph", path, ...inline };
  item.isStarted = true;
  const { depth, ordinal } = item;
  return { type: "item", path, depth, ...(ordinal !== undefined && { ordinal }), ...inline };
}

class Drafter implements Visitor {
  private readonly drafts: Draft[] = [];
  private readonly visibility: Visibility;
  private readonly links: Links;
  private readonly writer: InlineWriter;
  private readonly labels: Map<Element, Element>;
  private readonly movedTabs: Set<Element>;
  private readonly outer: Context[] = [];
  private context: Context;
  private anchors: string[] = [];
  /** The element around the line's longest run of text, and that run's length. */
  private holder: Element | undefined;
  private holderLength = 0;
  private current: Element;

  constructor(parsed: ParsedHtml, url: string | undefined, options?: VisibilityOptions) {
    this.visibility = new Visibility(parsed, options);
    this.links = new Links(url, parsed.baseHref);
    this.writer = new InlineWriter(this.links);
    this.labels = tabLabels(parsed);
    this.movedTabs = new Set(this.labels.values());
    this.context = rootContext(parsed.root);
    this.current = parsed.root;
  }

  enter(element: Element): boolean {
    if (!this.visibility.shows(element)) {
      if (isFoldedMenu(element)) collectHrefs(element, this.writer.counts.hrefs);
      return false;
    }
    if (element.hints & TAB && this.movedTabs.has(element)) return false;
    const isBlock = this.isBlock(element);
    if (isBlock) this.flush();
    collectAnchors(element, this.anchors);
    if (element.kind & BREAK) return this.lineBreak();
    if (element.kind & FRAME) return this.frame(element);
    if (element.name === "li") this.writer.checkbox = checkboxMark(element) ?? "";
    else if (isBlock && (!this.context.item || element.kind & HEADING)) this.writer.checkbox = "";
    if (element.hints & PANEL) this.labelPanel(element);
    if (element.kind & (BLOCK | CODE) && this.takeWhole(element)) return false;
    if (isBlock) {
      this.outer.push(this.context);
      this.context = contextInside(element, this.context);
    }
    const isContainer = element.kind & BLOCK && !(element.hints & CHECKBOX) && !isFormula(element);
    const goesIn = Boolean(isContainer) || this.writer.enter(element);
    if (goesIn) this.current = element;
    else if (isBlock) this.leaveBlock();
    return goesIn;
  }

  leave(element: Element): void {
    if (!(element.kind & BLOCK)) this.writer.leave(element);
    if (element === this.context.element) this.leaveBlock();
    this.current = element.parent ?? element;
  }

  text(text: string): void {
    this.writer.text(text);
    if (text.length > this.holderLength && this.writer.line.length > 0) {
      this.holder = this.current;
      this.holderLength = text.length;
    }
  }

  private flush(): void {
    const { writer, context } = this;
    if (writer.line.isBlank) return;
    const { counts, altText } = writer;
    const line = writer.line.take();
    if (line.text) this.add(proseBlock(line, context), this.innermostHolder(line), counts);
    else if (altText) {
      const picture = { ...line, text: detach(altText) };
      this.add(
        { type: "paragraph", path: NO_PATH, image: true, ...picture },
        context.element,
        counts,
      );
    } else this.keepStrayLinks();
    writer.counts = new InlineCounts();
    writer.altText = "";
    this.holder = undefined;
    this.holderLength = 0;
  }

  finish(): Draft[] {
    this.flush();
    this.keepStrayLinks();
    return this.drafts;
  }

  /** Links that no line came of go with the block before. */
  private keepStrayLinks(): void {
    const last = this.drafts.at(-1);
    if (last) this.keepUnshownLinks(last.block, this.writer.counts);
  }

  /** The element around the whole line: its block, or an inline element that holds all of it. */
  private innermostHolder({ text }: LineText): Element {
    const { holder, context } = this;
    return holder && holder.textLength >= 0.9 * text.length ? holder : context.element;
  }

  private isBlock(element: Element): boolean {
    const { kind, hints, attributes } = element;
    if (kind & BLOCK || hints & PANEL || attributes.role === "heading") return true;
    const mayFold = kind & BUTTON || attributes["aria-expanded"] !== undefined;
    return Boolean(mayFold) && this.writer.line.isBlank && foldOpenedBy(element) !== undefined;
  }

  private leaveBlock(): void {
    this.flush();
    // In a list, a checkbox may have a box of its own before the text's.
    const { element, item } = this.context;
    const mayPrecedeText = item ? element.name !== "li" : element.hints & CHECKBOX;
    if (!mayPrecedeText) this.writer.checkbox = "";
    this.context = this.outer.pop() ?? this.context;
  }

  private frame(element: Element): false {
    const block = frameBlock(element, this.links);
    if (block) this.flush();
    this.add(block, element, new InlineCounts());
    return false;
  }

  /** Old pages separate their paragraphs with two line breaks. */
  private lineBreak(): false {
    const { line } = this.writer;
    if (line.endsWithBreak && !this.context.headingLevel) this.flush();
    else line.breakWith("\n");
    return false;
  }

  /** Listings and data tables become one block each. */
  private takeWhole(element: Element): boolean {
    if (isListing(element) && (element.kind & BLOCK || !this.isInLabel)) {
      this.flush();
      const counts = new InlineCounts();
      collectHrefs(element, counts.hrefs);
      this.add(readListing(element, this.visibility), element, counts);
      return true;
    }
    if (partOf(element) !== "table") return false;
    const shape = shapeOf(element, this.visibility);
    if (!isDataTable(element, shape)) return false;
    const reader = new FlatText(this.visibility, this.links);
    const table = readTable(element, shape, reader);
    for (const row of shape.rows) collectAnchors(row.element, this.anchors);
    this.anchors = this.anchors.concat(reader.anchors);
    const draft = this.add(table, element, reader.counts);
    if (draft && reader.listings.length > 0) draft.listings = reader.listings;
    return true;
  }

  private get isInLabel(): boolean {
    return this.context.headingLevel > 0 || this.context.defines !== undefined;
  }

  private labelPanel(panel: Element): void {
    const tab = this.labels.get(panel);
    if (!tab) return;
    const reader = new FlatText(this.visibility);
    const text = reader.of(tab);
    if (text) this.add({ type: "term", path: NO_PATH, text }, panel, reader.counts, panel);
  }

  private add(
    block: Block | undefined,
    element: Element,
    counts: InlineCounts,
    defines?: Scope,
  ): Draft | undefined {
    if (!block) return undefined;
    if (this.anchors.length > 0) {
      block.anchors = this.anchors.map(detach);
      this.anchors = [];
    }
    this.keepUnshownLinks(block, counts);
    const scope = defines ?? this.context.defines ?? this.context.aside;
    const draft = { block, element, counts, scope, isInDialog: this.context.isInDialog };
    this.drafts.push(draft);
    return draft;
  }

  /** A table of contents is often a table or a list of terms, whose text is plain. */
  private keepUnshownLinks(block: Block, { hrefs }: InlineCounts): void {
    for (const { href, text, isMarked } of hrefs) {
      const url = isMarked && "markdown" in block ? undefined : this.links.resolveWithinSite(href);
      if (!url) continue;
      block.links ??= [];
      block.links.push({ url: detach(url), text: oneLine(text) });
    }
    hrefs.length = 0;
  }
}

/** Everything a reader could see on the page, as blocks in reading order. */
export function draftBlocks(
  parsed: ParsedHtml,
  url: string | undefined,
  options?: VisibilityOptions,
): Draft[] {
  const drafter = new Drafter(parsed, url, options);
  walk(parsed.root, drafter);
  return drafter.finish();
}
