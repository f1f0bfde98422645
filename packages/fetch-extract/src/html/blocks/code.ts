import type { Code } from "@webfetch/core";
import { detach, dropInvisible } from "../strings.js";
import { childElements, Element, nextElement, rawText, Text, walk } from "../tree/element.js";
import { CODE_BOX, CODE_LINE, GUTTER, PREFORMATTED, SPREADS } from "../tree/hints.js";
import {
  BLOCK,
  BREAK,
  BUTTON,
  CODE,
  FIELD,
  HEADING,
  IMAGE,
  LINK,
  LIST,
  PRE,
  TABLE,
} from "../tree/tags.js";
import {
  continuesCount,
  isNumberColumn,
  type LeadingNumber,
  numberIn,
  withoutLineNumbers,
} from "./line-numbers.js";
import type { Visibility } from "./visibility.js";

const LANGUAGE_CLASS =
  /(?:^|\s)(?:lang(?:uage)?-|highlight-(?:source-|text-)?|brush: ?|sourceCode |syntaxhighlighter +|src-)([a-z][\w+#-]{0,24})/i;
const NO_LANGUAGE =
  /^(?:none|default|plain(?:text)?|text|nohighlight|undefined|auto|wrap.*|container|override)$/;
/** Two letters, as in `de` or `pt-BR`, that name no programming language. */
const HUMAN_LANGUAGE = /^(?!js|ts|py|sh|go|rb|rs)(?:[a-z]{2})?(?:[-_]\w+)?$|^(?:english|default)$/i;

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

function hasLineBreaks(element: Element): boolean {
  if (element.holds & BREAK) return true;
  return rawText(element).trim().includes("\n");
}

/** Two or more `div`s, each with one line. */
function isMadeOfLines(box: Element): boolean {
  const lines = childElements(box);
  const isLine = ({ name, holds, end, index }: Element): boolean =>
    name === "div" && (!(holds & BLOCK) || end - index < 100);
  return lines.length > 1 && lines.every(isLine) && lines[0]?.className === lines.at(-1)?.className;
}

/** A box of code with no `pre`. Coupons and advertisements have such class names too. */
function isCodeBox(box: Element): boolean {
  const { hints, holds, attributes } = box;
  const declared = attributes["data-lang"] ?? attributes["data-language"];
  const namesLanguage = declared !== undefined && !HUMAN_LANGUAGE.test(declared);
  if (!(hints & (CODE_BOX | PREFORMATTED) || namesLanguage)) return false;
  if (holds & (IMAGE | LIST | FIELD)) return false;
  if (holds & BLOCK)
    return Boolean(hints & CODE_BOX) && !(holds & (LINK | CODE)) && isMadeOfLines(box);
  const hasLanguage = namesLanguage || LANGUAGE_CLASS.test(box.className);
  if (hasLanguage && hints & CODE_BOX) return true;
  return (hasLanguage || !(holds & LINK)) && hasLineBreaks(box);
}

/** Its lines link to definitions, whose previews follow in boxes of the class `ttc`. */
function isDoxygenListing(box: Element): boolean {
  return box.className === "fragment" && childElements(box)[0]?.className === "line";
}

/** Whether the element is a listing: a `pre`, or one of the things highlighters use in its place. */
export function isListing(element: Element): boolean {
  const { kind, holds, hints, parent } = element;
  if (kind & PRE) return true;
  if (kind & TABLE) return startsWithGutter(element);
  if (holds & (PRE | HEADING | TABLE)) return false;
  if (isDoxygenListing(element)) return true;
  if (kind & BLOCK) {
    return Boolean(hints & PREFORMATTED && holds & (BLOCK | BREAK | CODE)) || isCodeBox(element);
  }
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
  private isAtLineStart = true;
  /** A line's block has ended, so whatever comes next is on another. */
  private owesBreak = false;
  private followsBreak = false;
  private depth = 0;
  readonly numbers: LeadingNumber[] = [];

  constructor(
    private readonly visibility: Visibility,
    /** False where a newline after `<br>` only tidies the source. */
    private readonly showsEveryNewline: boolean,
  ) {}

  enter(element: Element): boolean {
    const { kind, hints, name } = element;
    if (kind & BUTTON || !this.visibility.shows(element) || isGutter(element)) return false;
    if (name === "td" && !element.previous && !(element.holds & TABLE)) {
      const isOnlyRow = !element.parent || !nextElement(element.parent);
      if (isOnlyRow && !element.parent?.previous && isCountingColumn(element)) return false;
    }
    if (element.className === "ttc" || this.isColumnBeforeCode(element)) return false;
    if (kind & (PRE | CODE)) this.language ??= languageOf(element);
    if (kind & BREAK) {
      this.write("\n");
      this.followsBreak = true;
    } else if (hints & CODE_LINE || name === "tr" || name === "li" || isLineBlock(element)) {
      const isNested = !element.previous && element.parent?.first instanceof Element;
      if (this.isLineOpen && !(isNested && this.isAtLineStart)) this.write("\n");
      this.isLineOpen = true;
    }
    this.noteNumber(element);
    this.depth++;
    return true;
  }

  leave(element: Element): void {
    this.depth--;
    const last = this.numbers.at(-1);
    if (last?.element === element) last.end = this.code.length;
    if (isLineBlock(element) && !((element.parent?.hints ?? 0) & SPREADS)) this.owesBreak = true;
  }

  text(source: string): void {
    const text =
      this.followsBreak && !this.showsEveryNewline ? source.replace(/^\r?\n/, "") : source;
    this.followsBreak = false;
    if (this.owesBreak && !this.isAtLineStart && /^[^\r\n]*\S/.test(text)) this.write("\n");
    if (text) this.write(text);
  }

  private isColumnBeforeCode(element: Element): boolean {
    if (this.code.length > 100 || this.code.trim() || element.textLength < 2) return false;
    const code = nextElement(element);
    if (!code || code.textLength <= element.textLength) return false;
    return hasOnlyNumbers(element) && isNumberColumn(element);
  }

  private noteNumber(element: Element): void {
    const { parent, previous } = element;
    const opensBlock = !previous && parent?.first === element && parent.kind & BLOCK;
    const last = this.numbers.at(-1);
    // Rows may be spans that only a style sheet puts one under another.
    const opensRow = last && parent?.first === element && parent.previous === last.element.parent;
    const opensLine = this.isAtLineStart || this.owesBreak || opensBlock || opensRow;
    const value = opensLine ? numberIn(element) : undefined;
    if (value === undefined) return;
    const { length } = this.code;
    const number = { element, value, depth: this.depth, start: length, end: length };
    if (!last || continuesCount(last, number)) this.numbers.push(number);
  }

  private write(text: string): void {
    this.owesBreak = false;
    this.code += text;
    this.isAtLineStart = text.endsWith("\n");
    this.isLineOpen = !this.isAtLineStart;
  }
}

function isLineBlock({ name, holds }: Element): boolean {
  return (name === "div" || name === "p") && !(holds & BLOCK);
}

/** The listing's exact text, without line numbers or buttons. */
export function readListing(listing: Element, visibility: Visibility): Code | undefined {
  const showsEveryNewline = Boolean(
    (listing.kind | listing.holds) & PRE || listing.hints & PREFORMATTED,
  );
  const reader = new ListingReader(visibility, showsEveryNewline);
  walk(listing, reader);
  const lines = dropInvisible(withoutLineNumbers(reader.code, reader.numbers))
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
  const firstLine = lines.lastIndexOf("\n", lines.search(/\S/)) + 1;
  const text = detach(lines.slice(firstLine).trimEnd());
  if (!text) return undefined;
  const language = reader.language ?? inheritedLanguage(listing);
  return { type: "code", path: [], text, ...(language && { language: detach(language) }) };
}
