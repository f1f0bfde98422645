/** How animation libraries and site builders mark what they will reveal. */
export const ANIMATION_ATTRIBUTES = [
  ...["data-aos", "data-sal", "data-scroll", "data-animate", "data-animation"],
  ...["data-w-id", "data-framer-appear-id"],
] as const;

/** Where scripts that load pictures late keep the real address. */
export const LAZY_SOURCE_ATTRIBUTES = [
  ...["data-src", "data-original", "data-lazy-src", "data-lazy", "data-actualsrc"],
  ...["data-lazyload", "data-original-src", "data-echo"],
] as const;
export const SOURCE_SET_ATTRIBUTES = ["data-srcset", "data-lazy-srcset", "srcset"] as const;

/** Where editors and renderers keep a formula's source. */
export const TEX_ATTRIBUTES = ["data-math", "data-tex", "data-latex", "data-formula"] as const;

const ATTRIBUTE_NAMES = [
  ...["href", "src", "alt", "style", "role", "hidden", "type", "name", "rel", "lang"],
  ...["aria-hidden", "aria-controls", "aria-labelledby", "aria-expanded", "aria-level", "for"],
  ...["colspan", "rowspan", "start", "value", "reversed", "alttext", "encoding", "display"],
  ...["content", "property", "itemprop", "http-equiv", "datetime", "data-lang", "data-language"],
  ...["shadowrootmode", "aria-modal", "xml:lang", "data-page", "data-preloaded", "class", "id"],
  ...["aria-label", "itemtype", "author", "data-author", "score", "data-score"],
  ...["checked", "disabled", "aria-checked", "data-checked", "data-cfemail", "title", "height"],
  ...ANIMATION_ATTRIBUTES,
  ...LAZY_SOURCE_ATTRIBUTES,
  ...SOURCE_SET_ATTRIBUTES,
  ...TEX_ATTRIBUTES,
] as const;

export type AttributeName = (typeof ATTRIBUTE_NAMES)[number];
export type Attributes = { [name in AttributeName]?: string };

/** The attributes that extraction reads. The parser does not even slice out the others. */
export const KEPT_ATTRIBUTES = new Map<string, AttributeName>(
  ATTRIBUTE_NAMES.map((name) => [name, name]),
);

export const NO_ATTRIBUTES: Attributes = Object.freeze({});

export class Text {
  next: Node | undefined = undefined;
  constructor(readonly text: string) {}
}

/** Far lighter than a DOM element: linked to its neighbours, with totals for its subtree. */
export class Element {
  parent: Element | undefined = undefined;
  first: Node | undefined = undefined;
  last: Node | undefined = undefined;
  next: Node | undefined = undefined;
  lastElement: Element | undefined = undefined;
  /** The sibling element before it. */
  previous: Element | undefined = undefined;
  id = "";
  className = "";
  attributes: Attributes = NO_ATTRIBUTES;
  /** Bits from hints.ts. */
  hints = 0;
  /** The kinds of tag found anywhere below. */
  holds = 0;
  /** Characters of text anywhere below, shown or not. */
  textLength = 0;
  /** Its place in document order, and that of its last descendant. */
  index = 0;
  end = 0;

  constructor(
    readonly name: string,
    /** Bits from tags.ts. */
    readonly kind: number,
  ) {}

  append(node: Node): void {
    if (this.last) this.last.next = node;
    else this.first = node;
    this.last = node;
  }

  contains(other: Element): boolean {
    return other.index >= this.index && other.index <= this.end;
  }
}

export type Node = Element | Text;

export interface Visitor {
  /** False skips the element's content, and its `leave`. */
  enter(element: Element): boolean;
  leave?(element: Element): void;
  text?(text: string): void;
}

/** Visits everything below `root` in order, without recursion, so depth can't exhaust the stack. */
export function walk(root: Element, visitor: Visitor): void {
  let parent = root;
  let node = root.first;
  for (;;) {
    if (node === undefined) {
      if (parent === root) return;
      visitor.leave?.(parent);
      node = parent.next;
      parent = parent.parent ?? root;
    } else if (node instanceof Text) {
      visitor.text?.(node.text);
      node = node.next;
    } else if (visitor.enter(node)) {
      parent = node;
      node = node.first;
    } else node = node.next;
  }
}

export function childElements(parent: Element): Element[] {
  const children: Element[] = [];
  for (let node = parent.first; node; node = node.next) {
    if (node instanceof Element) children.push(node);
  }
  return children;
}

export function nextElement(element: Element): Element | undefined {
  let node = element.next;
  while (node instanceof Text) node = node.next;
  return node;
}

/** All text below, shown or not, with white space as written. */
export function rawText(element: Element): string {
  let all = "";
  walk(element, {
    enter: () => true,
    text: (text) => {
      all += text;
    },
  });
  return all;
}

/**
 * The text of an element that has only a few descendants. Checks that look ahead use this, since
 * reading every level of a deep nest would take quadratic time.
 */
export function shortText(element: Element, maxLength: number): string | undefined {
  const isShort = element.textLength <= maxLength && element.end - element.index <= 8;
  return isShort ? rawText(element).trim() : undefined;
}
