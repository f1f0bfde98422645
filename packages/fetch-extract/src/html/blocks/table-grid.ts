import type { Table } from "@webfetch/core";
import { oneLine } from "../strings.js";
import { childElements, type Element } from "../tree/element.js";
import { BOLD, LINK } from "../tree/tags.js";
import { type LinkedText, linkedRowsOf } from "./cell-links.js";
import type { FlatText } from "./flat-text.js";
import { MAX_ROWSPAN, partOf, type Row, type TableShape } from "./table-shape.js";

interface Cell extends LinkedText {
  isHeader: boolean;
  isBold: boolean;
}

const EMPTY: Cell = { text: "", links: [], isHeader: false, isBold: false };
const MAX_HEADER_ROWS = 4;

function span(value: string | undefined, max: number): number {
  return Math.min(Math.max(Number.parseInt(value ?? "", 10) || 1, 1), max);
}

/** How many of the rows that are shown a span covers. */
function heightOf(rows: Row[], top: number, rowspan: number): number {
  const end = (rows[top]?.place ?? 0) + rowspan;
  let [low, high] = [top + 1, Math.min(rows.length, top + rowspan)];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle]?.place ?? end) < end) low = middle + 1;
    else high = middle;
  }
  return low - top;
}

function isAllBold(cell: Element): boolean {
  let element: Element | undefined = cell;
  while (element && element.textLength === cell.textLength && element.holds & BOLD) {
    element = childElements(element).find((child) => child.textLength > 0);
    if (element && element.kind & BOLD) return element.textLength === cell.textLength;
  }
  return false;
}

function occupy(places: Cell[], column: number, width: number, cell: Cell): void {
  while (places.length < column + width) places.push(EMPTY);
  for (let at = column; at < column + width; at++) if (places[at] === EMPTY) places[at] = cell;
}

/** Puts each cell in every place it spans, within a budget, so spans can't multiply the page. */
function fillGrid(rows: Row[], reader: FlatText, budget: number): Cell[][] {
  const grid = rows.map((row) => row.cells.map(() => EMPTY));
  let left = budget;
  for (const [top, row] of rows.entries()) {
    let column = 0;
    for (const element of row.cells) {
      while ((grid[top]?.[column] ?? EMPTY) !== EMPTY) column++;
      const { text, links } = reader.cell(element);
      const cell = {
        text,
        links,
        isHeader: partOf(element) === "th" || row.element.parent?.name === "thead",
        isBold: top === 0 && isAllBold(element),
      };
      const { colspan, rowspan } = element.attributes;
      let width = span(colspan, 100);
      let height = heightOf(rows, top, rowspan === "0" ? MAX_ROWSPAN : span(rowspan, MAX_ROWSPAN));
      const length = links.reduce((sum, { url }) => sum + url.length, text.length + 3);
      const cost = (width * height - 1) * length + (height - 1) * column;
      if (cost > left) width = height = 1;
      else left -= cost;
      for (let down = 0; down < height; down++) occupy(grid[top + down] ?? [], column, width, cell);
      column += width;
    }
  }
  return grid;
}

/** One cell across the table: a title, or the name of the rows that follow. */
function isBanner(row: Cell[], width: number): boolean {
  return row.length >= Math.min(width, 2 + width / 2) && row.every((cell) => cell === row[0]);
}

function countHeaderRows(grid: Cell[][], width: number): number {
  const isHeader = (row: Cell[]): boolean =>
    !isBanner(row, width) && row.every((cell) => cell.isHeader || !cell.text);
  const count = grid.findIndex((row) => !isHeader(row));
  if (count > 0) return count <= MAX_HEADER_ROWS ? count : 1;
  if (grid.length < 2) return 0;
  return count < 0 || grid[0]?.every((cell) => cell.isBold || !cell.text) ? 1 : 0;
}

function mergeHeader(rows: Cell[][]): string[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => {
    const labels = rows.map((row) => row[column]?.text).filter(Boolean);
    return [...new Set(labels)].join(" ");
  });
}

/** Drops spacer columns, and those that only continue the cell on their left. */
function dropIdleColumns(grid: Cell[][]): Cell[][] {
  const used = new Set<number>();
  for (const row of grid) {
    for (const [column, cell] of row.entries()) {
      if (cell.text && cell !== row[column - 1]) used.add(column);
    }
  }
  if (grid.every((row) => row.length === used.size) && !used.has(used.size)) return grid;
  return grid.map((row) => row.filter((_, column) => used.has(column)));
}

export function readTable(table: Element, shape: TableShape, reader: FlatText): Table | undefined {
  const captions = [
    oneLine(shape.strayText),
    ...shape.captions.map((caption) => reader.of(caption)),
  ];
  const budget = 2000 + 20 * (table.textLength + table.end - table.index);
  const filled = fillGrid(shape.rows, reader, budget);
  const grid = dropIdleColumns(filled.filter((row) => row.some((cell) => cell.text)));
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0 && !captions.some(Boolean)) return undefined;
  if (width > 1 && grid.length > 1 && grid[0] && isBanner(grid[0], width)) {
    captions.push(grid.shift()?.[0]?.text ?? "");
  }
  const header = mergeHeader(grid.splice(0, countHeaderRows(grid, width)));
  const body = grid.map((row) => (isBanner(row, width) ? row.slice(0, 1) : row));
  const rows = body.map((row) => row.map((cell) => cell.text));
  const linkedRows = table.holds & LINK ? linkedRowsOf(body) : undefined;
  const caption = captions.filter(Boolean).join(": ");
  return {
    type: "table",
    path: [],
    ...(caption && { caption }),
    header,
    rows,
    ...(linkedRows && { linkedRows }),
  };
}
