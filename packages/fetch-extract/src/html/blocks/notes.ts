import { type Element, Text } from "../tree/element.js";
import { HIDDEN } from "../tree/hints.js";
import { BLOCK } from "../tree/tags.js";

const NOTE_NAME =
  /(?:foot|side|margin|end|inline)[-_]?note|\bnote[-_]{0,2}(?:body|content|text|popup)|\bfn[-_:]?(?:\d|body|content|text)/i;
const NOTE_MARK = /^\s*\[?(?:\d{1,3}|[*†‡])\]?\s*$/;

/** A footnote that stays hidden until its mark is clicked. */
export function isFoldedNote({
  hints,
  className,
  id,
  attributes,
  parent,
  previous,
  next,
}: Element): boolean {
  if (!(hints & HIDDEN)) return false;
  if (NOTE_NAME.test(`${className} ${id} ${attributes.role}`)) return true;
  const isBesideMark = previous?.name === "sup" && parent?.first === previous && !next;
  if (isBesideMark && previous.first instanceof Text) return NOTE_MARK.test(previous.first.text);
  // Its mark may bear the name instead, around it or before it.
  return [parent, previous].some(
    (mark) =>
      mark?.first instanceof Text &&
      NOTE_MARK.test(mark.first.text) &&
      NOTE_NAME.test(mark.className),
  );
}

/** One that is written into the line of its mark. */
export function isInlineNote(element: Element): boolean {
  return isFoldedNote(element) && !((element.kind | element.holds) & BLOCK);
}

/** Whether the element holds a note's number, as bare text, and then the note. */
export function opensWithNoteMark({ first, lastElement }: Element): boolean {
  if (!lastElement || !isFoldedNote(lastElement)) return false;
  return first instanceof Text && NOTE_MARK.test(first.text);
}
