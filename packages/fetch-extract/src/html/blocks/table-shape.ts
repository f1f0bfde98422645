import { type Element, walk } from "../tree/element.js";
import { BLOCK, BREAK, HEADING, LANDMARK, PRE, TABLE, TITLE } from "../tree/tags.js";
import type { Visibility } from "./visibility.js";

export interface Row {
  element: Element;
  cells: Element[];
}

export interface TableShape {
  caption?: Element;
  rows: Row[];
}

/** The table's own rows and cells, not those of tables inside it. */
export function shapeOf(table: Element, visibility: Visibility): TableShape {
  const shape: TableShape = { rows: [] };
  walk(table, {
    enter(element) {
      const { name } = element;
      const isCell = name === "td" || name === "th";
      // A hidden cell of a responsive table still has its column.
      if (element.kind & TABLE || (!isCell && !visibility.shows(element))) return false;
      if (name === "caption") shape.caption = element;
      else if (name === "tr") shape.rows.push({ element, cells: [] });
      else if (isCell) {
        if (shape.rows.length === 0) shape.rows.push({ element: table, cells: [] });
        shape.rows.at(-1)?.cells.push(element);
      }
      return !isCell && name !== "caption";
    },
  });
  shape.rows = shape.rows.filter((row) => row.cells.length > 0);
  return shape;
}

/** Prose or structure that would be ruined on one line. */
function holdsDocument({ holds, textLength }: Element, limit: number): boolean {
  if (holds & (TITLE | LANDMARK)) return true;
  if (holds & (HEADING | PRE | TABLE)) return textLength > limit / 4;
  return textLength > (holds & (BLOCK | BREAK) ? limit : 4 * limit);
}

/** False for a table that only lays out the page, and for one with a single row or column. */
export function isDataTable(table: Element, { caption, rows }: TableShape): boolean {
  const { role } = table.attributes;
  if (role === "presentation" || role === "none") return false;
  if (!rows.some((row) => row.cells.length > 1)) return false;
  const cells = rows.flatMap((row) => row.cells);
  const isLabelled = caption !== undefined || cells.some((cell) => cell.name === "th");
  if (rows.length < 2 && !isLabelled) return false;
  let inCells = caption?.textLength ?? 0;
  let inDocuments = 0;
  for (const cell of cells) {
    inCells += cell.textLength;
    if (holdsDocument(cell, isLabelled ? 1200 : 400)) inDocuments += cell.textLength;
  }
  // Text outside any cell means broken markup, which only the prose path keeps.
  const hasStrayText = rows.some(
    (row) =>
      row.element !== table &&
      row.element.textLength > row.cells.reduce((sum, cell) => sum + cell.textLength, 0),
  );
  return !hasStrayText && inDocuments <= (isLabelled ? 0.5 : 0.25) * inCells;
}
