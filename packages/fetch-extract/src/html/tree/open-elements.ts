import { Element } from "./element.js";
import { BLOCK, BOLD, CODE, HEADING, ITALIC, LINK, LIST, TABLE, TABLE_PART } from "./tags.js";

/** Their end tag counts even when a block inside was left open. */
const FORMATTING = LINK | BOLD | ITALIC | CODE;

/**
 * The stack of open elements, with HTML's rules for tags that were left out or misplaced. Every
 * look-up takes constant time; htmlparser2's own `Parser` is quadratic in the depth.
 */
export class OpenElements {
  readonly root = new Element("body", BLOCK);
  current = this.root;
  private count = 0;
  private readonly byName = new Map<string, Element[]>();
  private readonly blocks: Element[] = [];
  private readonly lists: Element[] = [];
  private readonly headings: Element[] = [];

  /** Adds the element at the current place and makes it current. */
  open(element: Element): void {
    this.closeImpliedBy(element);
    element.parent = this.current;
    element.index = ++this.count;
    element.previous = this.current.lastElement;
    this.current.lastElement = element;
    this.current.append(element);
    this.current = element;
    const namesakes = this.byName.get(element.name);
    if (namesakes) namesakes.push(element);
    else this.byName.set(element.name, [element]);
    if (element.kind & BLOCK) this.blocks.push(element);
    if (element.kind & LIST) this.lists.push(element);
    if (element.kind & HEADING) this.headings.push(element);
  }

  /** Handles an end tag. False if it matched nothing. */
  close(name: string, kind: number): boolean {
    if (name === this.current.name && this.current !== this.root) {
      this.pop();
      return true;
    }
    const element = kind & HEADING ? this.headings.at(-1) : this.innermost(name);
    if (kind & TABLE) return this.closeInside(element, undefined);
    const crossesBlocks = kind & (BLOCK | FORMATTING) && name !== "form";
    return this.closeInside(element, crossesBlocks ? this.innermost("table") : this.blocks.at(-1));
  }

  pop(): Element {
    const element = this.current;
    const parent = element.parent ?? this.root;
    element.end = this.count;
    parent.textLength += element.textLength;
    parent.holds |= element.holds | element.kind;
    this.byName.get(element.name)?.pop();
    if (element.kind & BLOCK) this.blocks.pop();
    if (element.kind & LIST) this.lists.pop();
    if (element.kind & HEADING) this.headings.pop();
    this.current = parent;
    return element;
  }

  finish(): Element {
    while (this.current !== this.root) this.pop();
    this.root.end = this.count;
    return this.root;
  }

  innermost(name: string): Element | undefined {
    return this.byName.get(name)?.at(-1);
  }

  /** Closes `element` and all it holds, unless `fence` was opened after it. */
  private closeInside(element: Element | undefined, fence: Element | undefined): boolean {
    if (!element || (fence && fence.index > element.index)) return false;
    while (this.pop() !== element);
    return true;
  }

  private closeImpliedBy({ name, kind }: Element): void {
    if (kind & LINK) this.closeInside(this.innermost("a"), this.blocks.at(-1));
    else if (name === "option" && this.current.name === "option") this.pop();
    if (!(kind & BLOCK)) return;
    if (this.blocks.at(-1)?.name === "p" && !this.innermost("button")) this.close("p", BLOCK);
    if (kind & HEADING && this.current.kind & HEADING) this.pop();
    else if (kind & TABLE_PART) this.closeTableParts(name);
    else if (name === "li") this.closeSibling("li", this.lists.at(-1));
    else if (name === "dt" || name === "dd") {
      this.closeSibling("dt", this.innermost("dl"));
      this.closeSibling("dd", this.innermost("dl"));
    }
  }

  private closeSibling(name: string, list: Element | undefined): void {
    const sibling = this.innermost(name);
    if (sibling && sibling.index > (list?.index ?? 0)) this.close(name, BLOCK);
  }

  private closeTableParts(name: string): void {
    for (const part of ["td", "th", "caption"]) this.close(part, BLOCK);
    if (name === "td" || name === "th") return;
    this.close("tr", BLOCK);
    if (name !== "tr") for (const part of ["thead", "tbody", "tfoot"]) this.close(part, BLOCK);
  }
}
