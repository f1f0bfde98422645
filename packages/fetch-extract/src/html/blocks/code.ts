import type { Block } from "@webfetch/core";
import { detach, dropInvisible } from "../strings.js";
import { childElements, Element, rawText, Text, walk } from "../tree/element.js";
import { CODE_LINE, GUTTER, PREFORMATTED } from "../tree/hints.js";
import { BLOCK, BREAK, BUTTON, CODE, HEADING, PRE, TABLE } from "../tree/tags.js";
import type { Visibility } from "./visibility.js";

const LANGUAGE_CLASS =
  /(?:^|\s)(?:lang(?:uage)?-|highlight-(?:source-|text-)?|brush: ?|sourceCode |syntaxhighlighter +|src-)([a-z][\w+#-]{0,24})/i;
const NO_LANGUAGE =
  /^(?:none|default|plain(?:text)?|text|nohighlight|undefined|auto|wrap.*|container|override)$/;

/** A gutter's class is also put on whole listings, so its text must be line numbers too. */
function isGutter(element: Element): boolean {
  return Boolean(element.hints & GUTTER) && hasOnlyNumbers(element);
}

function hasOnlyNumbers(element: Element): boolean {
  let isNumeric = true;
  walk(element, {
    enter: (inner) => {
      // Giving up on deep nests keeps the whole page linear.
      isNumeric &&=
        inner.parent === element || inner.parent?.parent === element || !inner.lastElement;
      return isNumeric;
    },
    text: (text) => {
      isNumeric &&= /^[\d\s.:|]*$/.test(text);
    },
  });
  return isNumeric;
}

function startsWithGutter(table: Element): boolean {
  let cell: Element | undefined = table;
  for (let depth = 0; depth < 3 && cell && cell.name !== "td"; depth++) {
    cell = childElements(cell)[0];
  }
  if (cell?.name !== "td" || cell.holds & TABLE) return false;
  return isGutter(cell) || (Boolean(cell.holds & PRE) && isCountingColumn(cell));
}

function isCountingColumn(cell: Element): boolean {
  return /^\s*1(?:\s+2[\d\s]*|\s*)$/.test(rawText(cell)) && cell.parent?.lastElement !== cell;
}

/** Whether the element is a listing: a `pre`, or one of the things highlighters use in its place. */
export function isListing(element: Element): boolean {
  const { kind, holds, hints, parent } = element;
  if (kind & PRE) return true;
  if (kind & TABLE) return startsWithGutter(element);
  if (holds & (PRE | HEADING | TABLE)) return false;
  if (kind & BLOCK) return Boolean(hints & PREFORMATTED && holds & (BLOCK | BREAK | CODE));
  if (!(kind & CODE) || element.textLength !== parent?.textLength) return false;
  const hasLines = element.first instanceof Text && element.first.text.trim().includes("\n");
  return Boolean(holds & (BLOCK | BREAK)) || (hasLines && parent.name === "div");
}

function languageOf({ className, attributes }: Element): string | undefined {
  const declared = attributes["data-language"] ?? attributes["data-lang"];
  const name = (declared ?? LANGUAGE_CLASS.exec(className)?.[1])?.toLowerCase();
  return name && /^[\w+#-]{1,25}$/.test(name) && !NO_LANGUAGE.test(name) ? name : undefined;
}

function inheritedLanguage(listing: Element): string | undefined {
  let element: Element | undefined = listing;
  for (let level = 0; level < 4 && element?.parent; level++, element = element.parent) {
    const language = languageOf(element);
    if (language) return language;
  }
  return undefined;
}

class ListingReader {
  code = "";
  language: string | undefined;
  /** A line element has begun, and no line break has come since. */
  private isLineOpen = false;

  constructor(private readonly visibility: Visibility) {}

  enter(element: Element): boolean {
    const { kind, hints, name } = element;
    if (kind & BUTTON || !this.visibility.shows(element) || isGutter(element)) return false;
    if (name === "td" && !element.previous && !(element.holds & TABLE)) {
      if (isCountingColumn(element)) return false;
    }
    if (kind & (PRE | CODE)) this.language ??= languageOf(element);
    if (kind & BREAK) this.text("\n");
    else if (hints & CODE_LINE || name === "tr" || name === "li" || isLineBlock(element)) {
      const isNested = !element.previous && element.parent?.first instanceof Element;
      if (this.isLineOpen && !(isNested && this.isAtLineStart)) this.text("\n");
      this.isLineOpen = true;
    }
    return true;
  }

  private isAtLineStart = true;

  text(text: string): void {
    this.code += text;
    this.isAtLineStart = text.endsWith("\n");
    this.isLineOpen = !this.isAtLineStart;
  }
}

function isLineBlock({ name, holds }: Element): boolean {
  return (name === "div" || name === "p") && !(holds & BLOCK);
}

/** The listing's exact text, without line numbers or buttons. */
export function readListing(listing: Element, visibility: Visibility): Block | undefined {
  const reader = new ListingReader(visibility);
  walk(listing, reader);
  const lines = dropInvisible(reader.code).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const firstLine = lines.lastIndexOf("\n", lines.search(/\S/)) + 1;
  const text = detach(lines.slice(firstLine).trimEnd());
  if (!text) return undefined;
  const language = reader.language ?? inheritedLanguage(listing);
  return { type: "code", path: [], text, ...(language && { language: detach(language) }) };
}
