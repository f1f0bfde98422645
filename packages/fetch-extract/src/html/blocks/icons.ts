import { oneLine } from "../strings.js";
import { type Element, shortText, walk } from "../tree/element.js";
import { HIDDEN, SCREEN_READER_ONLY } from "../tree/hints.js";

const MAX_ELEMENTS = 12;
const MAX_LABEL_LENGTH = 60;
const SIGNS: [string, RegExp][] = [
  ["✓", /(?:^|[-_\s/])(?:check(?:mark)?|tick)(?:$|[-_\s.])/i],
  ["✗", /(?:^|[-_\s/])(?:x-?mark|times|cross)(?:$|[-_\s.])/i],
];

function labelOf(element: Element): string | undefined {
  if (element.hints & SCREEN_READER_ONLY) return shortText(element, MAX_LABEL_LENGTH);
  const isControl = /^(?:a|button|input|select|label)$/.test(element.name);
  return isControl ? undefined : element.attributes["aria-label"]?.slice(0, MAX_LABEL_LENGTH);
}

function signOf({ name, className, attributes }: Element): string | undefined {
  if (!/^(?:i|svg|img)$/.test(name) && !/icon|\bfa-/.test(className)) return undefined;
  const file = attributes.src?.startsWith("data:") ? "" : attributes.src?.split("/").at(-1);
  return SIGNS.find(([, pattern]) => pattern.test(`${className} ${file ?? ""}`))?.[0];
}

/** What a cell with no text says by its icon: the words for screen readers, else a tick or a cross. */
export function iconText(cell: Element): string {
  if (cell.end - cell.index > MAX_ELEMENTS) return "";
  let [label, sign] = ["", ""];
  walk(cell, {
    enter(element) {
      if (element.hints & HIDDEN) return false;
      label ||= labelOf(element) ?? "";
      sign ||= signOf(element) ?? "";
      return element.name !== "button";
    },
  });
  return oneLine(label) || sign;
}
