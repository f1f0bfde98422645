import { type Attributes, NO_ATTRIBUTES } from "./attributes.js";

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
