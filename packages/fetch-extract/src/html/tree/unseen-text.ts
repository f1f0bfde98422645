import { ANIMATION_ATTRIBUTES } from "./attributes.js";
import type { Element } from "./element.js";
import {
  ANIMATED,
  CLEAR_COLOR,
  FOLDABLE,
  OWN_COLOR,
  OWN_FONT,
  PAINTED,
  ZERO_FONT,
} from "./hints.js";
import { BUTTON, LINK } from "./tags.js";

const INHERITED = ZERO_FONT | CLEAR_COLOR | PAINTED;
const ANIMATION_CLASS = /fade|anim|reveal|appear|motion|transition|\b(?:wow|aos)\b/i;

/** Whether the element bears a mark of something that a script will bring into view. */
export function awaitsAnimation({ hints, className, attributes }: Element): boolean {
  if (hints & ANIMATED || ANIMATION_CLASS.test(className)) return true;
  return ANIMATION_ATTRIBUTES.some((name) => attributes[name] !== undefined);
}

/** The element's hints with the font size and colour that it inherits, unless it sets its own. */
export function withInherited(element: Element, hasStyleSheet: boolean): number {
  const { hints, kind, className, parent } = element;
  let inherited = (parent?.hints ?? 0) & INHERITED;
  if (!inherited && !(hints & INHERITED)) return hints;
  // A zero font on a row closes the gaps between its items, whose class gives them a size again.
  const mayReset = kind & BUTTON || (hasStyleSheet && className);
  if (mayReset || hints & OWN_FONT) inherited &= ~ZERO_FONT;
  if (mayReset || hints & OWN_COLOR || kind & LINK) inherited &= ~CLEAR_COLOR;
  const all = hints | inherited;
  if (hints & FOLDABLE || awaitsAnimation(element)) return all & ~(ZERO_FONT | CLEAR_COLOR);
  return all & PAINTED || /gradient|clip-text/i.test(className) ? all & ~CLEAR_COLOR : all;
}
