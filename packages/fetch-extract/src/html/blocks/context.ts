import { childElements, type Element, nextElement } from "../tree/element.js";
import { CALLOUT, FOLDABLE } from "../tree/hints.js";
import { ASIDE, BUTTON, HEADING, LIST } from "../tree/tags.js";
import type { Scope } from "./draft.js";
import { isDialog } from "./visibility.js";

const MAX_LIST_DEPTH = 8;
const MAX_TERM_LENGTH = 1000;

export interface Item {
  depth: number;
  ordinal?: number;
  /** Its marker has been shown, so further blocks in it are plain. */
  isStarted: boolean;
}

/** What the enclosing elements make of any text found here. */
export interface Context {
  element: Element;
  headingLevel: number;
  /** Set inside a term: what it defines. */
  defines: Scope | undefined;
  isQuote: boolean;
  isInDialog: boolean;
  item: Item | undefined;
  /** The innermost list's numbering, if it has one. */
  counter: { next: number; step: number } | undefined;
  /** How far a heading found here reaches. */
  aside: Scope;
}

export function rootContext(element: Element): Context {
  return {
    element,
    headingLevel: 0,
    defines: undefined,
    isQuote: false,
    isInDialog: false,
    item: undefined,
    counter: undefined,
    aside: element,
  };
}

function integer(value: string | undefined): number | undefined {
  return value && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

function counterOf(list: Element): Context["counter"] {
  if (list.name !== "ol") return undefined;
  const { start, reversed } = list.attributes;
  if (reversed === undefined) return { next: integer(start) ?? 1, step: 1 };
  return { next: integer(start) ?? childElements(list).length, step: -1 };
}

function nextItem(element: Element, { item, counter }: Context): Item {
  const depth = item ? Math.min(item.depth + Number(item.isStarted), MAX_LIST_DEPTH) : 0;
  if (!counter) return { depth, isStarted: false };
  const ordinal = integer(element.attributes.value) ?? counter.next;
  counter.next = ordinal + counter.step;
  return { depth, ordinal, isStarted: false };
}

/** From a `dt` to the last `dd` of its group. */
function definitionsOf(term: Element): Scope {
  let last = term;
  let next = nextElement(term);
  for (let skipped = 0; next?.name === "dt" && skipped < 8; skipped++) next = nextElement(next);
  for (; next?.name === "dd"; next = nextElement(next)) last = next;
  return { index: term.index, end: last.end };
}

/** The content that a fold's button opens, if the element is such a button. */
export function foldOpenedBy(element: Element): Scope | undefined {
  const { attributes, kind, parent } = element;
  const isInFold = kind & BUTTON && (element.hints | (parent?.hints ?? 0)) & FOLDABLE;
  if (!isInFold && attributes["aria-expanded"] === undefined) return undefined;
  const isWrapped = parent?.textLength === element.textLength;
  const content = nextElement(isWrapped ? parent : element);
  if (!content || content.textLength === 0 || content.name === element.name) return undefined;
  return element.textLength > 0 ? { index: element.index, end: content.end } : undefined;
}

function definedBy(element: Element): Scope | undefined {
  if (element.textLength > MAX_TERM_LENGTH) return undefined;
  if (element.name === "dt") return definitionsOf(element);
  return element.name === "summary" ? element.parent : foldOpenedBy(element);
}

function headingLevelOf({ kind, name, attributes, textLength }: Element): number {
  // A heading left unclosed swallows the text after it.
  if (textLength > MAX_TERM_LENGTH) return 0;
  if (kind & HEADING) return Number(name[1]);
  if (attributes.role !== "heading") return 0;
  return Math.min(integer(attributes["aria-level"]) || 2, 6);
}

export function contextInside(element: Element, outer: Context): Context {
  const { name, kind } = element;
  // A list may be written beside the item it belongs to, not inside it.
  const isBesideItem = kind & LIST && element.previous?.name === "li";
  const outerItem = isBesideItem
    ? { ...nextItem(element, { ...outer, counter: undefined }), isStarted: true }
    : outer.item;
  return {
    element,
    headingLevel: headingLevelOf(element) || (name === "p" ? 0 : outer.headingLevel),
    defines: definedBy(element) ?? outer.defines,
    isQuote: outer.isQuote || name === "blockquote",
    isInDialog: outer.isInDialog || isDialog(element),
    item: name === "li" ? nextItem(element, outer) : outerItem,
    counter: kind & LIST ? counterOf(element) : outer.counter,
    aside: kind & ASIDE || element.hints & CALLOUT ? element : outer.aside,
  };
}
