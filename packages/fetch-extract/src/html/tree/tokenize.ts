import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { type AttributeName, Element, KEPT_ATTRIBUTES, NO_ATTRIBUTES } from "./element.js";
import { OPAQUE, TAG_KINDS } from "./tags.js";

export interface TokenSink {
  startTag(element: Element, selfClosing: boolean): void;
  /** A script, style, drawing or the like, with everything up to its end tag. */
  opaque(element: Element, content: string): void;
  endTag(name: string, kind: number): void;
  text(text: string): void;
}

const END_TAGS = new Map<string, RegExp>();
const KNOWN_NAMES = new Map<string, { name: string; kind: number }>();
for (const [name, kind] of [...TAG_KINDS, ["span", 0] as const]) {
  KNOWN_NAMES.set(name, { name, kind });
  if (kind & OPAQUE) END_TAGS.set(name, new RegExp(`</${name}[\\s/>]`, "gi"));
}

export const decodeEntities = (text: string): string =>
  text.includes("&") ? decodeHTML(text) : text;

/**
 * Drives htmlparser2's tokenizer. Most bytes of a page are scripts, styles and drawings, so at each
 * of those the tokenizer is stopped and restarted past the end tag, which a native search finds.
 */
class Scanner implements TokenizerCallbacks {
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  /** Where in the document the tokenizer last started; its positions count from there. */
  private base = 0;
  private restartAt = 0;
  private element = new Element("", 0);
  private attribute: AttributeName | undefined;
  private value = "";
  private readonly neverClosed = new Set<string>();

  constructor(
    private readonly html: string,
    private readonly sink: TokenSink,
  ) {}

  run(): void {
    do {
      this.base = this.restartAt;
      this.tokenizer.reset();
      this.tokenizer.write(this.html.slice(this.base));
    } while (this.restartAt > this.base);
    this.tokenizer.end();
  }

  /** Turns off the tokenizer's own, slower, handling of scripts and styles. */
  isInForeignContext(): boolean {
    return true;
  }

  ontext(start: number, end: number): void {
    if (start >= 0) this.sink.text(decodeEntities(this.slice(start, end)));
  }

  onopentagname(start: number, end: number): void {
    const { name, kind } = this.tagAt(start, end);
    this.element = new Element(name, kind);
  }

  onattribname(start: number, end: number): void {
    const name = this.slice(start, end);
    this.attribute = KEPT_ATTRIBUTES.get(name.charCodeAt(0) < 97 ? name.toLowerCase() : name);
    this.value = "";
  }

  onattribdata(start: number, end: number): void {
    if (this.attribute) this.value = this.slice(start, end);
  }

  onattribend(): void {
    const { element, attribute, value } = this;
    if (!attribute) return;
    if (attribute === "class") element.className ||= value;
    else if (attribute === "id") element.id ||= value;
    else {
      if (element.attributes === NO_ATTRIBUTES) element.attributes = {};
      element.attributes[attribute] ??= value.includes("&") ? decodeHTMLAttribute(value) : value;
    }
  }

  onopentagend(end: number): void {
    if (this.element.kind & OPAQUE) this.skipContent(this.base + end + 1);
    else this.sink.startTag(this.element, false);
  }

  onselfclosingtag(): void {
    if (!(this.element.kind & OPAQUE)) this.sink.startTag(this.element, true);
  }

  onclosetag(start: number, end: number): void {
    const { name, kind } = this.tagAt(start, end);
    if (!(kind & OPAQUE)) this.sink.endTag(name, kind);
  }

  oncdata(start: number, end: number, closerLength: number): void {
    this.sink.text(this.slice(start, end - closerLength));
  }

  onattribentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  private skipContent(start: number): void {
    const { name } = this.element;
    const end = this.findEndTag(name, start);
    // A script cut short is still a script; after any other unclosed tag the page goes on.
    if (end === undefined && name !== "script" && name !== "style") return;
    this.restartAt = end ?? this.html.length;
    this.sink.opaque(this.element, this.html.slice(start, this.restartAt));
    this.tokenizer.pause();
  }

  private findEndTag(name: string, from: number): number | undefined {
    const pattern = END_TAGS.get(name);
    if (!pattern || this.neverClosed.has(name)) return undefined;
    pattern.lastIndex = from;
    const end = pattern.exec(this.html)?.index;
    if (end === undefined) this.neverClosed.add(name);
    return end;
  }

  private tagAt(start: number, end: number): { name: string; kind: number } {
    const written = this.slice(start, end);
    const known = KNOWN_NAMES.get(written);
    if (known) return known;
    const name = written.toLowerCase();
    return KNOWN_NAMES.get(name) ?? { name, kind: 0 };
  }

  private slice(start: number, end: number): string {
    return this.html.slice(this.base + start, this.base + end);
  }
}

export function tokenize(html: string, sink: TokenSink): void {
  // Outside XML, browsers take this for a comment that ends at the next `>`.
  const hasFalseCdata = html.includes("<![CDATA[") && !html.startsWith("<?xml");
  new Scanner(hasFalseCdata ? html.replaceAll("<![CDATA[", "<![") : html, sink).run();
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
