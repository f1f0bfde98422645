import type { Element } from "../tree/element.js";
import { CHECKBOX, FOLDABLE } from "../tree/hints.js";
import { FIELD } from "../tree/tags.js";

/** Style sheets use checkboxes to open menus and folds without a script. */
const SWITCH_NAME = /toggle|trigger|menu|nav|drawer|dropdown|burger|modal|expand|more|note/i;

/** `[x]` or `[ ]` for a checkbox, or for a task that has its state in an attribute. */
export function checkboxMark(element: Element): string | undefined {
  const { name, hints, holds, attributes, className, id, parent } = element;
  if (name === "li") {
    const state = holds & FIELD ? undefined : attributes["data-checked"];
    return state === undefined ? undefined : markOf(state !== "false");
  }
  if (!(hints & CHECKBOX)) return undefined;
  const isSwitch =
    (hints | (parent?.hints ?? 0)) & FOLDABLE ||
    SWITCH_NAME.test(`${className} ${id}`) ||
    attributes.role === "button";
  if (isSwitch) return undefined;
  return markOf(attributes.checked !== undefined || attributes["aria-checked"] === "true");
}

function markOf(isChecked: boolean): string {
  return isChecked ? "[x]" : "[ ]";
}
