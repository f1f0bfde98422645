import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { ATTRIBUTE_NAMES, type AttributeName, withAttribute } from "./attributes.js";
import { Element } from "./element.js";
import { NameTable } from "./name-table.js";
import { OPAQUE, TAG_KINDS } from "./tags.js";

export interface TokenSink {
  startTag(element: Element, selfClosing: boolean): void;
  /** A script, style, drawing or the like, with everything up to its end tag. */
  opaque(element: Element, content: string): void;
  endTag(name: string, kind: number): void;
  text(text: string): void;
}

interface Tag {
  name: string;
  kind: number;
}

const TAGS = new NameTable<Tag>(
  [...TAG_KINDS, ["span", 0] as const].map(([name, kind]) => [name, { name, kind }]),
);
const ATTRIBUTES = new NameTable(ATTRIBUTE_NAMES.map((name) => [name, name] as const));
const END_TAGS = new Map<string, RegExp>();
for (const [name, kind] of TAG_KINDS) {
  if (kind & OPAQUE) END_TAGS.set(name, new RegExp(`</${name}[\\s/>]`, "gi"));
}
/** From the start of a comment's text; it may close at once, as in `<!-->`. */
const COMMENT_REST = /-?>|.*?--!?>/sy;

const BANG = 33;
const DOUBLE_QUOTE = 34;
const QUOTE = 39;
const SLASH = 47;
const OPEN = 60;
const EQUALS = 61;
const CLOSE = 62;
const QUESTION_MARK = 63;

const isSpace = (code: number): boolean =>
  code <= 32 && (code === 32 || code === 10 || code === 9 || code === 13 || code === 12);
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const endsName = (code: number): boolean =>
  code <= CLOSE && (code === CLOSE || code === SLASH || isSpace(code));

export const decodeEntities = (text: string): string =>
  text.includes("&") ? decodeHTML(text) : text;

/**
 * Splits HTML into tags and text. Most bytes of a page are scripts, drawings and attribute values,
 * whose ends a native search finds. Each method returns where the next token starts.
 */
class Scanner {
  private readonly neverClosed = new Set<string>();

  constructor(
    private readonly html: string,
    private readonly sink: TokenSink,
  ) {}

  run(): void {
    for (let at = 0; at < this.html.length; ) {
      at = this.codeAt(at) === OPEN ? this.markup(at) : this.text(at);
    }
  }

  private text(start: number): number {
    const end = this.find("<", start + 1);
    this.sink.text(decodeEntities(this.html.slice(start, end)));
    return end;
  }

  private markup(start: number): number {
    const code = this.codeAt(start + 1);
    if (isLetter(code)) return this.startTag(start + 1);
    if (code === SLASH && start + 2 < this.html.length) return this.endTag(start + 2);
    return code === BANG || code === QUESTION_MARK ? this.comment(start) : this.text(start);
  }

  private comment(start: number): number {
    const { html } = this;
    if (html.startsWith("<!--", start)) {
      COMMENT_REST.lastIndex = start + 4;
      return COMMENT_REST.test(html) ? COMMENT_REST.lastIndex : html.length;
    }
    // Outside XML, browsers take this too for a comment that ends at the next `>`.
    if (!html.startsWith("<![CDATA[", start) || !html.startsWith("<?xml"))
      return this.find(">", start) + 1;
    const end = this.find("]]>", start);
    if (end < html.length) this.sink.text(html.slice(start + 9, end));
    return end + 3;
  }

  private endTag(start: number): number {
    const end = this.nameEnd(start);
    if (isLetter(this.codeAt(start)) && end < this.html.length) {
      const { name, kind } = this.tagAt(start, end);
      if (!(kind & OPAQUE)) this.sink.endTag(name, kind);
    }
    return (this.codeAt(end) === CLOSE ? end : this.find(">", end)) + 1;
  }

  private startTag(start: number): number {
    let at = this.nameEnd(start);
    const { name, kind } = this.tagAt(start, at);
    const element = new Element(name, kind);
    let selfClosing = false;
    for (let code = this.codeAt(at); code !== CLOSE; code = this.codeAt(at)) {
      // A tag that is cut short is dropped.
      if (at >= this.html.length) return at;
      if (!isSpace(code)) selfClosing = code === SLASH;
      at = endsName(code) ? at + 1 : this.attribute(element, at);
    }
    if (!(kind & OPAQUE)) this.sink.startTag(element, selfClosing);
    else if (!selfClosing) return this.opaqueContent(element, at + 1);
    return at + 1;
  }

  private attribute(element: Element, nameStart: number): number {
    const { html } = this;
    let at = nameStart + 1;
    for (; at < html.length; at++) {
      const code = html.charCodeAt(at);
      if (code === EQUALS || endsName(code)) break;
    }
    const name = ATTRIBUTES.get(html, nameStart, at);
    at = this.skipSpaces(at);
    if (this.codeAt(at) !== EQUALS) {
      if (name) setAttribute(element, name, "");
      return at;
    }
    at = this.skipSpaces(at + 1);
    const first = this.codeAt(at);
    const quotes = first === DOUBLE_QUOTE || first === QUOTE ? 1 : 0;
    const end = quotes ? this.find(first === QUOTE ? "'" : '"', at + 1) : this.bareValueEnd(at);
    if (name) setAttribute(element, name, html.slice(at + quotes, end));
    return end + quotes;
  }

  private opaqueContent(element: Element, start: number): number {
    const { name } = element;
    const pattern = END_TAGS.get(name) as RegExp;
    pattern.lastIndex = start;
    const end = this.neverClosed.has(name) ? undefined : pattern.exec(this.html)?.index;
    if (end === undefined) this.neverClosed.add(name);
    // A script cut short is still a script; after any other unclosed tag the page goes on.
    if (end === undefined && name !== "script" && name !== "style") return start;
    this.sink.opaque(element, this.html.slice(start, end));
    return end ?? this.html.length;
  }

  private tagAt(start: number, end: number): Tag {
    const { html } = this;
    return TAGS.get(html, start, end) ?? { name: html.slice(start, end).toLowerCase(), kind: 0 };
  }

  private nameEnd(start: number): number {
    let at = start;
    while (!endsName(this.codeAt(at)) && at < this.html.length) at++;
    return at;
  }

  private bareValueEnd(start: number): number {
    let at = start;
    while (at < this.html.length && this.codeAt(at) !== CLOSE && !isSpace(this.codeAt(at))) at++;
    return at;
  }

  private skipSpaces(start: number): number {
    let at = start;
    while (isSpace(this.codeAt(at))) at++;
    return at;
  }

  /** One `charCodeAt` past the end would slow every later call. */
  private codeAt(at: number): number {
    return at < this.html.length ? this.html.charCodeAt(at) : 0;
  }

  private find(sign: string, from: number): number {
    const at = this.html.indexOf(sign, from);
    return at < 0 ? this.html.length : at;
  }
}

function setAttribute(element: Element, name: AttributeName, value: string): void {
  if (name === "class") element.className ||= value;
  else if (name === "id") element.id ||= value;
  else {
    const decoded = value.includes("&") ? decodeHTMLAttribute(value) : value;
    element.attributes = withAttribute(element.attributes, name, decoded);
  }
}

export function tokenize(html: string, sink: TokenSink): void {
  new Scanner(html, sink).run();
}

/** About how much of a document the tokenizer has to read: all but its scripts, styles and drawings. */
export function markupLength(html: string): number {
  const opening = /<(script|style|svg)[\s>]/gi;
  let length = html.length;
  for (let start = opening.exec(html); start; start = opening.exec(html)) {
    const closing = END_TAGS.get(start[1]?.toLowerCase() ?? "") as RegExp;
    closing.lastIndex = start.index;
    const end = closing.exec(html)?.index;
    if (end === undefined) break;
    length -= end - start.index;
    opening.lastIndex = end;
  }
  return length;
}
