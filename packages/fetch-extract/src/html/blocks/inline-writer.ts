import { oneLine } from "../strings.js";
import { Element, shortText, walk } from "../tree/element.js";
import { BOXED, CHECKBOX, COLLAPSED, FAINT, HIDDEN, SPREADS } from "../tree/hints.js";
import { BOLD, BUTTON, CODE, FIELD, IMAGE, ITALIC, LINK, STRUCK } from "../tree/tags.js";
import { checkboxMark } from "./checkbox.js";
import { imageSource } from "./image-source.js";
import { Line } from "./line.js";
import type { Links } from "./links.js";
import { delimitTex, formulaOf, isFormula } from "./math.js";
import { isInlineNote, opensWithNoteMark } from "./notes.js";

/** How a block's text is dressed, in characters. The main-content model reads these. */
export class InlineCounts {
  linked = 0;
  bold = 0;
  italic = 0;
  code = 0;
  button = 0;
  links = 0;
  /** Links that lead to a place on this page, or nowhere. */
  localLinks = 0;
  images = 0;
  /** The links to other pages, as they were written. */
  readonly hrefs: Href[] = [];
}

export interface Href {
  href: string;
  text: string;
  /** It was written into the line's Markdown. */
  isMarked: boolean;
}

const PERMALINK_SIGN = /^(?:[¶#§⚓∞]|🔗|\u200b)?\ufe0f?$/u;
const FOOTNOTE_MARK = /^\[?(?:[a-z]+ )?[\da-z]{1,3}\]?$/i;
const NOT_AN_EXPONENT = /^(?:st|nd|rd|th|e|er|re|ème|[ºª]|tm|sm|[^\p{L}\p{N}]*|\[.*\])$/iu;
const MAX_CHOICES_LENGTH = 400;
const MARKED = LINK | BOLD | ITALIC | STRUCK | CODE | BUTTON;

/** Turns text and inline elements into a `Line`. */
export class InlineWriter {
  readonly line = new Line();
  counts = new InlineCounts();
  /** The alt text of the images since the last block. */
  altText = "";
  /** The kinds in force, and the element that began each; repeats inside them change nothing. */
  private active = 0;
  private readonly starters: { element: Element; hasMark: boolean }[] = [];
  private lastFormula = "";
  private lastImage: string | undefined;
  private openHref: Href | undefined;
  /** The element that ended with nothing after it so far. */
  private justLeft: Element | undefined;
  private mayNeedSpace = false;
  /** A digit that comes next belongs to another number. */
  private endsNumber = false;
  /** The next text is the number of a folded note. */
  private isAtNoteMark = false;
  /** A checkbox's mark, until there is text for it to stand before. */
  checkbox = "";

  /** Without `links`, only plain text is wanted. */
  constructor(private readonly links?: Links) {}

  text(text: string): void {
    if (this.isAtNoteMark) {
      this.isAtNoteMark = false;
      return;
    }
    if (this.checkbox && text.trim()) {
      this.line.addUnmarked(this.checkbox);
      this.line.separate();
      this.checkbox = "";
    }
    if (this.mayNeedSpace && startsNewWord(this.line.lastWords, text)) this.line.separate();
    if (this.endsNumber && /^\d/.test(text) && /\d$/.test(this.line.lastWords))
      this.line.separate();
    this.mayNeedSpace = this.endsNumber = false;
    this.justLeft = undefined;
    const added = this.line.add(text);
    const { active, counts } = this;
    if (!active) return;
    if (active & LINK) counts.linked += added;
    if (active & LINK && this.openHref) this.openHref.text += text;
    if (active & BOLD) counts.bold += added;
    if (active & ITALIC) counts.italic += added;
    if (active & CODE) counts.code += added;
    if (active & BUTTON) counts.button += added;
  }

  /** False if the element was written whole or is to be left out. */
  enter(element: Element): boolean {
    const { kind, name } = element;
    this.keepApart(element);
    if (element.hints & CHECKBOX) this.mark(checkboxMark(element));
    if (isFormula(element)) this.formula(formulaOf(element));
    else if (kind & IMAGE) this.image(element);
    else if (isInlineNote(element)) return this.openNote(element);
    else if (opensWithNoteMark(element)) return this.skipNoteMark();
    else if (name === "sup" || name === "sub") return !this.script(element);
    else if (kind & FIELD) return name === "select" && element.textLength < MAX_CHOICES_LENGTH;
    else if (kind & LINK && isPermalink(element)) return false;
    else {
      if (kind & MARKED & ~this.active) this.begin(element);
      return true;
    }
    return false;
  }

  leave(element: Element): void {
    if (isInlineNote(element)) this.line.addUnmarked(")", "");
    if (standsApart(element)) this.line.separate();
    this.justLeft = element;
    if (this.starters.at(-1)?.element !== element) return;
    if (this.starters.pop()?.hasMark) this.line.closeMark();
    this.active &= ~element.kind;
    if (element.kind & LINK) this.nameWordlessLink(element);
  }

  /** A link that is only a picture or an icon has no words for the Markdown to mark. */
  private nameWordlessLink({ attributes, lastElement }: Element): void {
    if (!this.openHref || this.openHref.text.trim()) return;
    const name = attributes["aria-label"] ?? attributes.title ?? lastElement?.attributes.alt;
    Object.assign(this.openHref, { text: name ?? "", isMarked: false });
  }

  private mark(checkbox: string | undefined): void {
    if (!checkbox) return;
    if (this.line.isBlank || this.line.endsWithBreak) this.checkbox = checkbox;
    else this.line.add(` ${checkbox} `);
  }

  /** In brackets, so that it isn't read as part of the sentence that it interrupts. */
  private openNote({ textLength }: Element): boolean {
    if (textLength === 0) return false;
    this.line.add(" (");
    this.line.isGlued = true;
    return true;
  }

  private skipNoteMark(): true {
    this.isAtNoteMark = true;
    return true;
  }

  /** Style sheets often put space between elements that the markup runs together. */
  private keepApart(element: Element): void {
    const { justLeft } = this;
    if (this.active & CODE) return;
    if (standsApart(element)) this.line.separate();
    else if (justLeft && justLeft === element.previous) {
      const areLinks = justLeft.kind & element.kind & LINK;
      this.mayNeedSpace = Boolean(areLinks || justLeft.className || element.className);
      this.endsNumber ||= justLeft.className !== element.className;
    }
  }

  private begin(element: Element): void {
    const { kind, attributes } = element;
    if (kind & LINK) {
      if (attributes.href === undefined) return;
      this.counts.links++;
      if (/^(?:#|javascript:|$)/.test(attributes.href)) this.counts.localLinks++;
    }
    const mark = this.active & CODE ? undefined : this.markFor(element);
    if (kind & LINK) this.noteHref(attributes.href ?? "", mark !== undefined);
    // In plain text too, where an old price would pass for the current one.
    const isOldFigure =
      kind & STRUCK && !(this.active & CODE) && /\d/.test(shortText(element, 30) ?? "");
    if (isOldFigure) this.line.openTextMark("~~");
    else if (mark) this.line.openMark(...mark);
    this.starters.push({ element, hasMark: Boolean(isOldFigure || mark) });
    this.active |= kind & MARKED;
  }

  private noteHref(href: string, isMarked: boolean): void {
    this.openHref = href && !href.startsWith("#") ? { href, text: "", isMarked } : undefined;
    if (this.openHref) this.counts.hrefs.push(this.openHref);
  }

  private markFor({ kind, attributes: { href } }: Element): [string, string] | undefined {
    if (!this.links || kind & BUTTON) return undefined;
    if (kind & CODE) return ["`", "`"];
    if (kind & BOLD) return ["**", "**"];
    if (kind & STRUCK) return ["~~", "~~"];
    if (kind & ITALIC) return ["*", "*"];
    const url = href && !href.startsWith("#") ? this.links.resolve(href) : undefined;
    return url ? ["[", `](${url})`] : undefined;
  }

  private formula(tex: string): void {
    // Pages give a formula in several forms, one after the other.
    if (tex === this.lastFormula && this.line.lastWords === tex) return;
    this.lastFormula = tex;
    this.text(tex);
  }

  private image(image: Element): void {
    const { attributes, className } = image;
    this.counts.images++;
    const alt = oneLine(attributes.alt ?? "");
    if (!alt) return;
    const source = imageSource(image);
    if (/\b(?:math|latex|tex|equation)\b/.test(className)) this.formula(delimitTex(alt));
    else if (/emoji|smil/.test(className)) this.text(alt);
    else if (isEmbeddedPicture(source)) this.text(` ${alt} `);
    else {
      this.altText += this.altText ? ` ${alt}` : alt;
      const isLinkIcon = this.active & LINK && this.counts.linked > 0;
      if (isLinkIcon) return;
      const url = source && this.links?.resolve(source);
      // A picture that loads late has a twin for browsers without scripts.
      if (url && url === this.lastImage && image.parent?.name === "noscript") return;
      this.lastImage = url;
      if (this.links) this.line.addMarkup(url ? `![${alt.replace(/[[\]]/g, "")}](${url})` : alt);
    }
  }

  /** Writes a superscript or subscript so that 10⁶ can't be read as 106. False if it is prose. */
  private script(element: Element): boolean {
    const source = shortText(element, 40);
    const text = source && oneLine(unhiddenText(element));
    if (!text) return false;
    const before = this.line.lastWords;
    if (element.name === "sub") {
      const isChemical = /^\d+$/.test(text) && /[A-Za-z)](?<!log)$/.test(before);
      if (isChemical || !before) return false;
      this.text(`_${grouped(text)}`);
    } else if ((element.holds | this.active) & LINK && FOOTNOTE_MARK.test(text)) {
      if (this.links) this.line.addMarkup(text.startsWith("[") ? text : `[${text}]`);
    } else if (!before || NOT_AN_EXPONENT.test(text)) return false;
    else {
      this.text(isCents(before.slice(-16), text) ? `.${text}` : `^${grouped(text)}`);
    }
    this.endsNumber = true;
    return true;
  }
}

function unhiddenText(element: Element): string {
  const pieces: string[] = [];
  walk(element, {
    enter: ({ hints }) => !(hints & (HIDDEN | FAINT | COLLAPSED)),
    text: (text) => pieces.push(text),
  });
  return pieces.join("");
}

function isCents(before: string, script: string): boolean {
  const isPowerOfTen = /[^\d,]10$/.test(before) && /^1[258]$/.test(script);
  return /^\d\d$/.test(script) && /\p{Sc} ?[\d,]+$/u.test(before) && !isPowerOfTen;
}

function grouped(script: string): string {
  return /^[-−+]?[\p{L}\p{N}.]+[-−+]?$/u.test(script) ? script : `(${script})`;
}

/** Short data URLs are placeholders for a picture that loads later. */
function isEmbeddedPicture(source: string): boolean {
  return source.length > 2000 && source.startsWith("data:");
}

function isPermalink(link: Element): boolean {
  if (!link.attributes.href?.includes("#") || link.holds & IMAGE) return false;
  const text = shortText(link, 3);
  return text !== undefined && PERMALINK_SIGN.test(text);
}

function standsApart({ hints, kind, name, parent }: Element): boolean {
  if (hints & BOXED || kind & BUTTON || name === "option" || name === "label") return true;
  return parent instanceof Element && Boolean(parent.hints & SPREADS);
}

/** Whether two touching elements hold separate words, as in `Replies` `12` or `Home` `About`. */
function startsNewWord(before: string, after: string): boolean {
  const seam = `${before.slice(-2)}|${after.slice(0, 1)}`;
  return /\p{L}\p{Ll}\|[\p{Lu}\d\p{Sc}]|\d\|[\p{Lu}\p{Sc}]|.[:!?]\|[\p{Lu}\d\p{Sc}]/u.test(seam);
}
