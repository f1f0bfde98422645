import { type Element, walk } from "../tree/element.js";
import { BLOCK, BREAK, HEADING, LANDMARK, PRE, TABLE, TABLE_PART, TITLE } from "../tree/tags.js";
import type { Visibility } from "./visibility.js";

export interface Row {
  element: Element;
  cells: Element[];
  /** Its number as `rowspan` counts: empty and hidden rows too, and no span reaches another group. */
  place: number;
}

export const MAX_ROWSPAN = 65_534;

const PARTS_BY_ROLE = new Map([
  ["table", "table"],
  ["grid", "table"],
  ["row", "tr"],
  ["cell", "td"],
  ["gridcell", "td"],
  ["columnheader", "th"],
  ["rowheader", "th"],
]);

/** The element's name, or that of the part of a table that its role stands for. */
export function partOf({ name, kind, attributes: { role } }: Element): string {
  return (role && !(kind & (TABLE | TABLE_PART)) && PARTS_BY_ROLE.get(role)) || name;
}

const isRowGroup = ({ name }: Element): boolean =>
  name === "thead" || name === "tbody" || name === "tfoot";

export interface TableShape {
  captions: Element[];
  /** Text outside any cell, which browsers show above the table. */
  strayText: string;
  rows: Row[];
}

/** The table's own rows and cells, not those of tables inside it. */
export function shapeOf(table: Element, visibility: Visibility): TableShape {
  const shape: TableShape = { captions: [], strayText: "", rows: [] };
  let place = 0;
  walk(table, {
    enter(element) {
      const name = partOf(element);
      if (name === "tr") place++;
      else if (isRowGroup(element)) place += MAX_ROWSPAN;
      const isCell = name === "td" || name === "th";
      // A hidden cell of a responsive table still has its column.
      if (!isCell && !visibility.shows(element)) return false;
      const isCaption = name === "caption" || name === "table";
      if (isCaption) shape.captions.push(element);
      else if (name === "tr") shape.rows.push({ element, cells: [], place });
      else if (isCell) {
        if (shape.rows.length === 0) shape.rows.push({ element: table, cells: [], place });
        shape.rows.at(-1)?.cells.push(element);
      }
      return !isCell && !isCaption;
    },
    leave(element) {
      if (isRowGroup(element)) place += MAX_ROWSPAN;
      // An array grown by pushing keeps spare room, which adds up over a million rows.
      const row = element.name === "tr" ? shape.rows.at(-1) : undefined;
      if (row) row.cells = row.cells.slice();
    },
    text(text) {
      shape.strayText += text;
    },
  });
  shape.rows = shape.rows.filter((row) => row.cells.length > 0);
  return shape;
}

/** Prose or structure that would be ruined on one line. */
function holdsDocument({ holds, textLength }: Element, isLabelled: boolean): boolean {
  const limit = isLabelled ? 1200 : 400;
  if (holds & (TITLE | LANDMARK)) return true;
  if (holds & (HEADING | TABLE) || (holds & PRE && !isLabelled)) return textLength > limit / 4;
  return textLength > (holds & (BLOCK | BREAK) ? limit : 4 * limit);
}

/** One column beside an icon, as DocBook lays out a note or a warning. */
function isBesideIcon([first, ...others]: Row[]): boolean {
  const icon = first?.cells.length === 2 ? first.cells[0] : undefined;
  if (icon?.textLength !== 0 || !(Number(icon.attributes.rowspan) > 1)) return false;
  return others.every(({ cells }) => cells.length === 1);
}

/** False for a table that only lays out the page, and for one with a single row or column. */
export function isDataTable(table: Element, { captions, strayText, rows }: TableShape): boolean {
  const { role } = table.attributes;
  if (role === "presentation" || role === "none") return false;
  if (!rows.some((row) => row.cells.length > 1) || isBesideIcon(rows)) return false;
  if (strayText.trim().length > 400 || captions.some((each) => partOf(each) === "table"))
    return false;
  const isLabelled =
    captions.length > 0 || rows.some(({ cells }) => cells.some((cell) => partOf(cell) === "th"));
  if (rows.length < 2 && !isLabelled) return false;
  let inCells = 0;
  let inDocuments = 0;
  for (const { cells } of rows)
    for (const cell of cells) {
      inCells += cell.textLength;
      if (holdsDocument(cell, isLabelled)) inDocuments += cell.textLength;
    }
  return inDocuments <= (isLabelled ? 0.5 : 0.25) * inCells;
}
