import { isFigure } from "./find-header.js";
import type { Cell } from "./place-cells.js";

/** Each gap costs a pass over the cells. */
const MAX_GAPS = 12;

/** The rows that have several cells, in order. */
function wideRows(cells: Cell[]): Cell[][] {
  const rows = new Map<number, Cell[]>();
  for (const cell of cells) if (!rows.get(cell.row)?.push(cell)) rows.set(cell.row, [cell]);
  return [...rows.values()].filter((row) => row.length > 1);
}

/** The columns that have an empty one before them. A title may run across it. */
function afterGaps(cells: Cell[]): number[] {
  const ends = new Map<number, number>();
  for (const row of wideRows(cells))
    for (const { column, width } of row)
      ends.set(column, Math.max(ends.get(column) ?? 0, column + width));
  const columns: number[] = [];
  let reach: number | undefined;
  for (const [column, end] of [...ends].sort(([a], [b]) => a - b)) {
    if (reach !== undefined && column > reach) columns.push(column);
    reach = Math.max(reach ?? 0, end);
  }
  return columns.slice(0, MAX_GAPS);
}

/**
 * An empty column is often only spacing. What stands past it is a table of its own if it names its
 * rows, skips none, and starts or ends on another row.
 */
function standsAlone(left: Cell[][], right: Cell[][], column: number): boolean {
  const extent = (rows: Cell[][]): number[] =>
    [rows[0], rows.at(-1)].map((row) => row?.[0]?.row ?? 0);
  const [top = 0, bottom = 0] = extent(right);
  return (
    left.length > 1 &&
    right.length > 1 &&
    bottom - top + 1 === right.length &&
    String(extent(left)) !== String([top, bottom]) &&
    right.every(([first]) => first?.column === column && !isFigure(first)) &&
    right.slice(1).every((row) => row.some(isFigure))
  );
}

/** A sheet's cells, cut between tables that stand side by side, whose rows would else read as one. */
export function splitSideBySide(cells: Cell[]): Cell[][] {
  const parts: Cell[][] = [];
  let rest = cells;
  for (const column of afterGaps(cells).reverse()) {
    const left = rest.filter((cell) => cell.column < column);
    const right = rest.filter((cell) => cell.column >= column);
    if (!standsAlone(wideRows(left), wideRows(right), column)) continue;
    parts.unshift(right);
    rest = left;
  }
  return [rest, ...parts];
}
