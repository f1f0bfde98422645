import type { Spend } from "../archive/size-budget.js";

/** A cell that has text. Rows and columns count from 0. */
export interface Cell {
  text: string;
  /** The same with its links as Markdown, if it has any. */
  linked?: string;
  row: number;
  column: number;
  /** How many rows and columns it spans. */
  height: number;
  width: number;
  isBold?: boolean;
  /** The file says that a table's header starts here. */
  isHeader?: boolean;
}

export interface Row {
  /** Its number in the source, so that empty rows can be told. */
  number: number;
  /** A merged cell is the same object in each place. */
  cells: (Cell | undefined)[];
}

/** What a place costs beyond its text. */
const PLACE_BYTES = 8;

/** The numbers that are in use, in order, and each one's place among them. */
function inUse(cells: Cell[], axis: "row" | "column"): [number[], Map<number, number>] {
  const used = new Set<number>();
  for (const cell of cells) used.add(cell[axis]);
  const sorted = [...used].sort((a, b) => a - b);
  return [sorted, new Map(sorted.map((number, place) => [number, place]))];
}

/** Lays cells out with spans filled in, leaving out the rows and columns in which none starts. */
export function placeCells(cells: Cell[], spend: Spend): Row[] {
  const [numbers, rowPlaces] = inUse(cells, "row");
  const [columns, columnPlaces] = inUse(cells, "column");
  const rows = numbers.map((number): Row => ({ number, cells: [] }));
  for (const cell of cells) {
    const left = columnPlaces.get(cell.column) ?? 0;
    let right = left + 1;
    while ((columns[right] ?? Number.POSITIVE_INFINITY) < cell.column + cell.width) right++;
    for (let down = rowPlaces.get(cell.row) ?? 0; ; down++) {
      const row = rows[down];
      if (!row || row.number >= cell.row + cell.height) break;
      const skipped = Math.max(0, left - row.cells.length);
      spend(
        (right - left) * ((cell.linked ?? cell.text).length + PLACE_BYTES) + skipped * PLACE_BYTES,
      );
      while (row.cells.length < right) row.cells.push(undefined);
      row.cells.fill(cell, left, right);
    }
  }
  return rows;
}

/** A row's cells, each once. */
export const distinct = ({ cells }: Row): Cell[] =>
  cells.filter((cell, at): cell is Cell => cell !== undefined && cell !== cells[at - 1]);
