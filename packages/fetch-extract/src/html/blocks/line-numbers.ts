import { type Element, nextElement, shortText, walk } from "../tree/element.js";
import { BLOCK } from "../tree/tags.js";

/** An element at the start of a listing's line that holds only a number. */
export interface LeadingNumber {
  element: Element;
  value: number;
  depth: number;
  /** Where its text lies in the listing's. */
  start: number;
  end: number;
}

/** How highlighters mark the numbers that are part of the code. */
const LITERAL_CLASS = /number|literal|constant|^(?:m[if]?|dv|lit|pl-c1|mtk\d+)$/;

export function numberIn(element: Element): number | undefined {
  const digits = /^(\d{1,6})\s*[.:|]?$/.exec(shortText(element, 8) ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function continuesCount(last: LeadingNumber, next: LeadingNumber): boolean {
  return (
    next.value === last.value + 1 &&
    next.depth === last.depth &&
    next.element.name === last.element.name
  );
}

/** Data and BASIC count their own lines, in a highlighter's spans and with a separator after. */
function arePartOfCode({ element }: LeadingNumber, lines: string[]): boolean {
  const isHighlighted =
    LITERAL_CLASS.test(element.className) || /color/.test(element.attributes.style ?? "");
  return isHighlighted && lines.every((line) => /^(?:[\s,.;:|)]|$)/.test(line));
}

/** The code without the numbers, if they count every one of its lines. No class need say so. */
export function withoutLineNumbers(code: string, numbers: readonly LeadingNumber[]): string {
  const [first] = numbers;
  if (!first) return code;
  const standsBeside = Boolean(
    (first.element.kind | (nextElement(first.element)?.kind ?? 0)) & BLOCK,
  );
  if (numbers.length < 2 && !(standsBeside && first.value === 1)) return code;
  const lines = numbers.map(({ end }, at) =>
    code
      .slice(end, numbers[at + 1]?.start)
      .replace(/^\n/, "")
      .replace(/\n\s*$/, ""),
  );
  if (lines.some((line) => line.includes("\n")) || !lines.some((line) => line.trim())) return code;
  if (!standsBeside && arePartOfCode(first, lines)) return code;
  const isPadded = /^ \S/.test(lines[0] ?? "") && lines.every((line) => /^(?: |$)/.test(line));
  return code.slice(0, first.start) + lines.map((line) => line.slice(Number(isPadded))).join("\n");
}

/** Whether all the line numbers stand in this element, and the code in the next. */
export function isNumberColumn(element: Element): boolean {
  const numbers: string[] = [];
  walk(element, { enter: () => true, text: (text) => numbers.push(text) });
  const values = numbers.join(" ").trim().split(/\s+/).map(Number);
  return values.length > 1 && values.every((value, at) => value === (values[0] ?? 0) + at);
}
