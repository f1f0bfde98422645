import type { Phrase } from "../lines.js";

/** With or without a footnote's number. */
const LIMIT =
  /^(?:(?:min|max)(?:imum)?|typ(?:ical)?|nom(?:inal)?|(?:最小|最大|標準|典型)[値值]?)\.? ?[\d^()[\],* ]*$/i;

/** The labels Min, Typ and Max, if these cells are the header of a datasheet's table. */
export function limitLabels<T extends Phrase>(cells: readonly T[]): T[] {
  const labels = cells.filter(({ text }) => LIMIT.test(text));
  return labels.length > 1 ? labels : [];
}
