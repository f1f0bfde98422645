import { type Attributes, NO_ATTRIBUTES, withAttribute } from "./attributes.js";
import { Element, Text } from "./element.js";
import {
  attributeHints,
  CLEAR_COLOR,
  ClassHints,
  CODE_BOX,
  CODE_LINE,
  CONSENT_NOTICE,
  DECORATION,
  DIALOG,
  HIDDEN,
  PANEL,
  PREFORMATTED,
  StyleHints,
  TAB,
  TAB_LIST,
  ZERO_FONT,
} from "./hints.js";
import { OpenElements } from "./open-elements.js";
import { decodeProtectedEmail, restoreProtectedLink } from "./protected-email.js";
import { BLOCK, BREAK, FIELD, FRAME, HEADING, LANDMARK, TITLE, VOID } from "./tags.js";
import { decodeEntities, type TokenSink, tokenize } from "./tokenize.js";
import { withInherited } from "./unseen-text.js";

export interface Script {
  type: string;
  id: string;
  src: string;
  content: string;
}

/** The page's elements, and the few kinds that later steps would otherwise have to search for. */
export interface ParsedHtml {
  root: Element;
  title: string;
  language?: string;
  baseHref?: string;
  /** The content of a meta refresh. One meant only for browsers without scripts is left out. */
  refresh?: string;
  metas: Attributes[];
  /** The microdata in `meta` and `link` tags, which are not in the tree, by the element around. */
  hiddenProperties: Map<Element, Attributes[]>;
  scripts: Script[];
  /** Tabs, and the buttons that fold something. */
  controls: Element[];
  panels: Element[];
  dialogs: Element[];
  /** `time` elements and those with microdata or `rel="author"`. */
  annotated: Element[];
  /** Formulas are in MathJax's scripts, so their rendered copies are repeats. */
  hasTexScripts: boolean;
}

const XHTML = /^\s*<\?xml|<html[^>]{0,300}xmlns=/i;

function kindOfRole({ role, "aria-level": level }: Attributes): number {
  if (role === "main") return LANDMARK;
  if (role === "heading") return BLOCK | HEADING | (level === "1" ? TITLE : 0);
  return 0;
}

/** A `section` with such an id is a manual's chapter on the subject. */
function isConsentNotice({ name, id }: Element): boolean {
  return name === "div" && id !== "" && CONSENT_NOTICE.test(id);
}

/** A link in a list of tabs, which names its panel by a fragment. */
function isTabLink({ name, attributes, parent }: Element): boolean {
  if (name !== "a" || parent?.name !== "li" || !/^#./.test(attributes.href ?? "")) return false;
  return /(?:^|[-_\s])tabs(?:$|[-_\s])/i.test(parent.parent?.className ?? "");
}

class TreeBuilder implements TokenSink {
  private readonly open = new OpenElements();
  private readonly classHints = new ClassHints();
  private readonly styleHints = new StyleHints();
  private hasStyleSheet = false;
  private readonly panelIds = new Set<string>();
  private readonly parsed: ParsedHtml = {
    root: this.open.root,
    title: "",
    metas: [],
    hiddenProperties: new Map(),
    scripts: [],
    controls: [],
    panels: [],
    dialogs: [],
    annotated: [],
    hasTexScripts: false,
  };

  constructor(private readonly isXhtml: boolean) {}

  finish(): ParsedHtml {
    this.open.finish();
    return this.parsed;
  }

  startTag(element: Element, selfClosing: boolean): void {
    if (this.takeDocumentTag(element)) return;
    this.open.open(element);
    if (element.className) this.readClass(element);
    if (element.attributes !== NO_ATTRIBUTES) this.readAttributes(element);
    element.hints = withInherited(element, this.hasStyleSheet);
    if (element.attributes["data-cfemail"]) this.restoreEmail(element);
    if (element.name === "dialog" || isConsentNotice(element)) element.hints |= DIALOG;
    if (element.parent && element.parent.hints & TAB_LIST) element.hints |= TAB;
    if (isTabLink(element)) {
      element.hints |= TAB;
      this.panelIds.add(element.attributes.href?.slice(1) ?? "");
    } else if (element.id && element.kind & BLOCK && this.panelIds.has(element.id)) {
      element.hints |= PANEL;
    }
    if (element.hints & TAB || element.attributes["aria-controls"]) {
      this.parsed.controls.push(element);
    }
    if (element.hints & PANEL) this.parsed.panels.push(element);
    if (element.hints & DIALOG) this.parsed.dialogs.push(element);
    const closesItself = selfClosing && (this.isXhtml || !(element.kind & BLOCK));
    if (element.kind & VOID || closesItself) this.open.pop();
  }

  endTag(name: string, kind: number): void {
    if (kind & VOID && !(kind & BREAK)) return;
    const matched = this.open.close(name, kind);
    // Browsers take a stray `</p>` or `</br>` for a whole element.
    if (!matched && (name === "p" || name === "br")) this.addLeaf(new Element(name, kind));
  }

  text(text: string): void {
    const { current } = this.open;
    const length = text.trim().length;
    if (length === 0 && this.isBetweenBlocks() && !this.isIndentation(text)) return;
    if (length > 0 && current.hints & (ZERO_FONT | CLEAR_COLOR)) return;
    current.append(new Text(text));
    current.textLength += length;
  }

  opaque(element: Element, content: string): void {
    if (element.name === "script") this.takeScript(element, content);
    else if (element.name === "style") this.hasStyleSheet = true;
    else if (element.name === "title") this.parsed.title ||= decodeEntities(content);
    else if (element.name === "xmp") this.addLeaf(element, content);
    else if (element.kind & FIELD) this.addLeaf(element);
    else if (element.kind & FRAME) this.addInlineFrame(element);
    else if (element.name === "svg" && this.open.innermost("td")) this.addIcon(element, content);
  }

  /** One for browsers without scripts is a tracker. */
  private addInlineFrame(frame: Element): void {
    if (this.open.innermost("noscript")) return;
    this.startTag(frame, true);
  }

  /** Puts the address in place of the element that stands for it. */
  private restoreEmail(element: Element): void {
    const address = decodeProtectedEmail(element.attributes["data-cfemail"]);
    if (!address || element.hints & HIDDEN) return;
    this.open.pop();
    this.text(address);
    const placeholder = new Element(element.name, element.kind);
    placeholder.hints = DECORATION;
    this.open.open(placeholder);
  }

  /** A drawing may be all that a table's cell says. */
  private addIcon(icon: Element, content: string): void {
    const title = /<title[^<>]*>([^<]{1,60})</i.exec(content.slice(0, 500))?.[1];
    if (title)
      icon.attributes = withAttribute(icon.attributes, "aria-label", decodeEntities(title));
    if (icon.className) this.readClass(icon);
    this.addLeaf(icon);
  }

  private isBetweenBlocks(): boolean {
    const { last, kind } = this.open.current;
    const followsBlock = last ? last instanceof Element && last.kind & BLOCK : kind & BLOCK;
    return Boolean(followsBlock) && !this.open.innermost("pre");
  }

  private isIndentation(spaces: string): boolean {
    const { last, hints, parent } = this.open.current;
    const isInListing = (hints | (parent?.hints ?? 0)) & (CODE_LINE | CODE_BOX | PREFORMATTED);
    return Boolean(isInListing) && !last && !spaces.includes("\n");
  }

  private addLeaf(element: Element, text?: string): void {
    this.open.open(element);
    if (text) this.text(text);
    this.open.pop();
  }

  /** True for the tags that describe the document and are no part of its content. */
  private takeDocumentTag({ name, attributes, className }: Element): boolean {
    switch (name) {
      case "html":
        this.parsed.language ||= attributes.lang ?? attributes["xml:lang"];
        return true;
      case "body":
        this.parsed.root.className ||= className;
        return true;
      case "base":
        this.parsed.baseHref ??= attributes.href;
        return true;
      case "meta":
        this.parsed.metas.push(attributes);
        this.takeProperty(attributes);
        if (
          attributes["http-equiv"]?.toLowerCase() === "refresh" &&
          !this.open.innermost("noscript")
        )
          this.parsed.refresh ??= attributes.content;
        return true;
      case "link":
        this.hasStyleSheet ||= /stylesheet/i.test(attributes.rel ?? "");
        this.takeProperty(attributes);
        return true;
      default:
        return name === "head";
    }
  }

  private takeProperty(attributes: Attributes): void {
    if (!attributes.itemprop) return;
    const known = this.parsed.hiddenProperties.get(this.open.current);
    if (known) known.push(attributes);
    else this.parsed.hiddenProperties.set(this.open.current, [attributes]);
  }

  private readClass(element: Element): void {
    const { className, hints } = this.classHints.of(element.className);
    element.className = className;
    element.hints = hints;
  }

  private readAttributes(element: Element): void {
    const { attributes } = element;
    element.hints |= attributeHints(attributes);
    restoreProtectedLink(attributes);
    if (attributes.style) element.hints |= this.styleHints.of(attributes.style);
    const data = attributes["data-page"] ?? attributes["data-preloaded"];
    if (data?.startsWith("{"))
      this.parsed.scripts.push({ type: "application/json", id: "", src: "", content: data });
    if (attributes.role) element.holds |= kindOfRole(attributes);
    if (attributes.itemprop || attributes.datetime || attributes.rel === "author") {
      this.parsed.annotated.push(element);
    }
  }

  private takeScript({ id, attributes }: Element, content: string): void {
    const type = attributes.type?.toLowerCase() ?? "";
    if (!type.startsWith("math/tex")) {
      this.parsed.scripts.push({ type, id, src: attributes.src ?? "", content });
      return;
    }
    const formula = new Element("math", 0);
    formula.attributes = withAttribute(NO_ATTRIBUTES, "alttext", content);
    if (type.includes("display")) formula.attributes.display = "block";
    this.addLeaf(formula);
    this.parsed.hasTexScripts = true;
  }
}

export function parseHtml(html: string): ParsedHtml {
  const builder = new TreeBuilder(XHTML.test(html.slice(0, 1000)));
  tokenize(html, builder);
  return builder.finish();
}
