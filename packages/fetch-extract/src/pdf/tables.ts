import type { Table } from "@webfetch/core";
import type { JoinLines } from "./line-joiner.js";
import { type Line, type Phrase, toPhrase } from "./lines.js";
import { byWeight, least, median, most, type Run, runsOf } from "./statistics.js";

export type Grid = Pick<Table, "header" | "rows">;

interface Column {
  left: number;
  right: number;
}

interface Cell extends Phrase {
  column: number;
  /** Whether its line has other cells. */
  hasNeighbours: boolean;
}

/** In font sizes. Rows are padded, so they may stand further apart than lines of prose. */
const MAX_ROW_GAP = 3;
const MAX_COLUMNS = 40;
const NUMBER = /^[-−+±<>~$€£]?[\d.,]+\s?\S{0,3}$/;

/** The tall brackets of a formula stand apart, on a line of their own. */
const BRACKETS = /^[()[\]{}∑∏∫ ]+$/;

const isSplit = ({ cells, text }: Line): boolean =>
  cells.length > 1 && cells.length <= MAX_COLUMNS && !BRACKETS.test(text);

/** Lines closer than their height are cells of one row, centred on each other. */
const interlock = (above: Line | undefined, line: Line | undefined): boolean =>
  !!above && !!line && line.baseline - above.baseline < line.size * 0.9;

/** Whether an undivided line could be part of one cell of `row`, or a label above it. */
function fitsOneCell(line: Line, row: Line): boolean {
  const overlapped = row.cells.filter(({ left, right }) => left < line.right && right > line.left);
  return overlapped.length <= 1 && Math.abs(line.size - row.size) < 1;
}

/** The index after the table that starts at `start`, or `start` if none does. */
export function tableEnd(lines: readonly Line[], start: number): number {
  const isWrapped = interlock(lines[start], lines[start + 1]) && lines[start]?.cells.length === 1;
  const first = isWrapped ? start + 1 : start;
  let row = lines[first];
  if (!row || !isSplit(row)) return start;
  let end = first + 1;
  let rowCount = 1;
  for (let index = first + 1; index < lines.length; index++) {
    const [above, line] = [lines[index - 1] as Line, lines[index] as Line];
    const gap = (line.baseline - above.baseline) / line.size;
    if (gap > MAX_ROW_GAP || line.size > row.size * 1.15 || BRACKETS.test(line.text)) break;
    if (isSplit(line) || interlock(above, line)) {
      if (isSplit(line)) row = line;
      if (isSplit(line) || line.left > above.right) rowCount++;
      end = index + 1;
    } else if (!fitsOneCell(line, row) && !interlock(line, lines[index + 1])) {
      // Two cells may nearly touch.
      const second = row.cells[1]?.left ?? 0;
      if (gap > 1.5 || !line.spans.slice(1).some(({ left }) => Math.abs(left - second) < 1)) break;
    } else if (end === index && gap < 1.4 && line.left > row.left + line.size) end++;
  }
  return rowCount > 1 ? end : start;
}

/** The usual rows set the columns; a cell of another row that falls between them adds one. */
function findColumns(lines: readonly Line[]): Column[] {
  const split = lines.filter(isSplit);
  const [usual = 0] = byWeight(
    split,
    ({ cells }) => cells.length,
    ({ cells }) => cells.length ** 2,
  );
  const mergeOverlaps = (cells: Column[]): Column[] =>
    runsOf(
      cells.toSorted((a, b) => a.left - b.left),
      (_, cell, run) => cell.left < most(run.map(({ right }) => right)),
    ).map((run) => ({ left: run[0].left, right: most(run.map(({ right }) => right)) }));
  const usualRows = split.filter(({ cells }) => cells.length === usual);
  let columns = mergeOverlaps(usualRows.flatMap(({ cells }) => cells));
  if (columns.length < usual) {
    // Some cell runs into its neighbour's column.
    columns = Array.from({ length: usual }, (_, index) => {
      const cells = usualRows.flatMap((row) => row.cells[index] ?? []);
      return {
        left: median(cells.map(({ left }) => left)),
        right: median(cells.map(({ right }) => right)),
      };
    });
  }
  const between = split
    .filter(({ cells }) => cells.length !== usual)
    .flatMap(({ cells }) => cells)
    .filter((cell) => columns.every(({ left, right }) => cell.right < left || cell.left > right));
  return mergeSurplus(
    [...columns, ...mergeOverlaps(between)].sort((a, b) => a.left - b.left),
    split,
  );
}

/** A centred label may overlap none of its values. No line has text in both of such a pair. */
function mergeSurplus(columns: Column[], lines: readonly Line[]): Column[] {
  const widest = most(lines.map(({ cells }) => cells.length));
  if (columns.length <= widest || columns.length > MAX_COLUMNS) return columns;
  const filled = lines.map(({ cells }) => new Set(cells.map((cell) => columnOf(cell, columns))));
  const [closest] = columns
    .slice(1)
    .map((next, index) => ({ index, column: columns[index] as Column, next }))
    .filter(({ index }) => !filled.some((used) => used.has(index) && used.has(index + 1)))
    .sort((a, b) => a.next.left - a.column.right - (b.next.left - b.column.right));
  if (!closest) return columns;
  const merged = { left: closest.column.left, right: closest.next.right };
  return mergeSurplus(columns.toSpliced(closest.index, 2, merged), lines);
}

function columnOf({ left, right }: Phrase, columns: readonly Column[]): number {
  const overlaps = columns.map(
    (column) => Math.min(right, column.right) - Math.max(left, column.left),
  );
  const first = overlaps.findIndex((overlap) => overlap > 0);
  return first >= 0 ? first : overlaps.indexOf(most(overlaps));
}

function cellsOf(line: Line, columns: readonly Column[]): Cell[] {
  const startsColumn = (x: number): boolean => columns.some(({ left }) => Math.abs(left - x) < 1);
  const phrases = line.cells.flatMap(({ spans }) =>
    runsOf(spans, (_, { left }) => !startsColumn(left)).map(toPhrase),
  );
  return phrases.map((phrase) => ({
    ...phrase,
    column: columnOf(phrase, columns),
    hasNeighbours: phrases.length > 1,
  }));
}

function continuesRow(previous: Cell, cell: Cell): boolean {
  const followsLabel = cell.column === 0 && cell.hasNeighbours && !previous.hasNeighbours;
  if (followsLabel && previous.column === 0) return !/^\p{Lu}/u.test(cell.text);
  return cell.column >= previous.column;
}

/**
 * Most programs draw a table cell by cell, which tells a wrapped line from a new row far better than
 * geometry can. Where the drawing order makes no sense, the lines are taken from the top.
 */
function findRows(downward: Cell[]): Run<Cell>[] {
  const drawn = runsOf(
    downward.toSorted((a, b) => a.order - b.order),
    continuesRow,
  );
  const baselines = drawn.map((row) => row.map(({ baseline }) => baseline));
  const descends = baselines.every(
    (row, index) => least(row) > most(baselines[index - 1] ?? []) - 1,
  );
  return drawn.length > 1 && descends ? drawn : runsOf(downward, continuesRow);
}

export function toGrid(lines: readonly Line[], join: JoinLines): Grid {
  const columns = findColumns(lines);
  const cellRows = findRows(lines.flatMap((line) => cellsOf(line, columns)));
  const rows = cellRows.map((row) =>
    columns.map((_, index) =>
      join(row.filter(({ column }) => column === index).map(({ text }) => text)),
    ),
  );
  const [first = [], ...rest] = rows;
  const [top = [], ...below] = cellRows;
  const fontOf = (cells: Cell[]): string | undefined => byWeight(cells, ({ font }) => font)[0];
  const standsOut = top.every(
    ({ font, column }) => font !== fontOf(below.flat().filter((cell) => cell.column === column)),
  );
  const hasNumber = (row: string[]): boolean => row.some((cell) => NUMBER.test(cell));
  const isLabels = !hasNumber(first) && (columns.length > 2 || rest.every(hasNumber));
  return rest.length > 0 && (standsOut || isLabels)
    ? { header: first, rows: rest }
    : { header: [], rows };
}
