import { least, most, runsOf } from "../statistics.js";
import { centreOf } from "../text/geometry.js";
import { type Cell, middleOf } from "./cells.js";
import { between, type Rule } from "./rules.js";

/** A cell that is merged down several rows is in each of them. */
export type Row = Cell[];

function continuesRow(previous: Cell, cell: Cell): boolean {
  const followsLabel = cell.column === 0 && cell.hasNeighbours && !previous.hasNeighbours;
  if (followsLabel && previous.column === 0) return !/^\p{Lu}/u.test(cell.text);
  return cell.column >= previous.column;
}

/**
 * Most programs draw a table cell by cell, which tells a wrapped line from a new row far better than
 * geometry can. Where the drawing order makes no sense, the lines are taken from the top.
 */
export function rowsOfText(downward: Cell[], bandCount: number): Row[] {
  const drawn = runsOf(
    downward.toSorted((a, b) => a.order - b.order),
    continuesRow,
  );
  const lines = drawn.map((row) => row.map(({ line }) => line));
  const descends = lines.every((row, index) => least(row) > most(lines[index - 1] ?? []));
  // With no rules to say that it is one row, this is a table drawn column by column.
  const isByColumn = drawn.length === 1 && bandCount <= (new Set(lines[0]).size > 3 ? 2 : 1);
  return descends && !isByColumn ? drawn : runsOf(downward, continuesRow);
}

/** The lines of one cell that has no border where the cells beside it do. */
function isMerged(lines: Cell[], crossing: number[], others: readonly Cell[]): boolean {
  if (crossing.length === 0) return false;
  // Where only figures are underlined, as in accounts, each label still has a row of its own.
  const ownRows = lines.filter(
    ({ baseline, text, column }, index) =>
      (index === 0 || !/^[\p{Ll}(]/u.test(text)) &&
      others.some((other) => other.column !== column && Math.abs(other.baseline - baseline) < 0.5),
  );
  return ownRows.length < 2 || ownRows.length < lines.length / 2;
}

/**
 * Cuts cells into rows at the `horizontal` rules, and between two rules by `split`, which is told
 * how many such bands there are.
 */
export function findRows(
  cells: Cell[],
  horizontal: readonly Rule[],
  split: (cells: Cell[], bandCount: number) => Row[],
): Row[] {
  const levels = [...new Set(horizontal.map(({ at }) => at))];
  const bandOf = (y: number): number => levels.findLastIndex((level) => level < y);
  const boxes = new Map<string, { top: number; bottom: number; lines: Cell[] }>();
  for (const cell of cells) {
    const [top, bottom] = between(horizontal, middleOf(cell), centreOf(cell));
    const key = `${cell.column} ${top}`;
    boxes.set(key, boxes.get(key) ?? { top, bottom, lines: [] });
    boxes.get(key)?.lines.push(cell);
  }
  const middles = cells.map(middleOf);
  const [first, last] = [least(middles), most(middles)];
  const merged = [...boxes.values()].filter(({ top, bottom, lines }) => {
    const crossing = levels.filter((y) => y > Math.max(top, first) && y < Math.min(bottom, last));
    return Number.isFinite(top + bottom) && isMerged(lines, crossing, cells);
  });

  const shared = new Set(merged.flatMap(({ lines }) => lines));
  const bands = runsOf(
    cells.filter((cell) => !shared.has(cell)).sort((a, b) => middleOf(a) - middleOf(b)),
    (a, b) => bandOf(middleOf(a)) === bandOf(middleOf(b)),
  );
  const rows = bands.flatMap((band) =>
    split(
      band.sort((a, b) => a.line - b.line || a.column - b.column),
      bands.length,
    ),
  );
  const places = new Map(rows.map((row) => [row, middleOf(row[0] as Cell)]));
  for (const { top, bottom, lines } of merged) {
    const spanned = [...places].filter(([, y]) => y > top && y < bottom);
    for (const [row] of spanned) row.push(...lines);
    if (spanned.length === 0) places.set([...lines], top);
  }
  return [...places].sort((a, b) => a[1] - b[1]).map(([row]) => row);
}
