import { type Line, type Phrase, toPhrase } from "../lines.js";
import { byWeight, least, median, most, runsOf } from "../statistics.js";
import { centreOf } from "../text/geometry.js";
import type { Span } from "../text/spans.js";
import { MAX_COLUMNS } from "./find-table.js";
import { limitLabels } from "./limits.js";
import { between, type Rule } from "./rules.js";

export interface Column {
  left: number;
  right: number;
}

/** One line of a cell's text. */
export interface Cell extends Phrase {
  column: number;
  /** More than 1 if borders show that the cell is merged with those after it. */
  columnCount: number;
  /** Which of the table's lines it is on. */
  line: number;
  /** Whether its line has other cells. */
  hasNeighbours: boolean;
}

type Cells = Pick<Line, "cells">;

export const middleOf = ({ baseline, size }: Span): number => baseline - size / 3;

const bordersOf = (span: Span, vertical: readonly Rule[]): [left: number, right: number] =>
  between(vertical, centreOf(span), middleOf(span));

const splitWhere = (cells: Phrase[], isApart: (a: Span, b: Span) => boolean): Phrase[] =>
  cells.flatMap((cell) => {
    const parts = runsOf(cell.spans, (a, b) => !isApart(a, b));
    return parts.length > 1 ? parts.map(toPhrase) : cell;
  });

/** The usual rows set the columns; a cell of another row that falls between them adds one. */
function columnsOfText(lines: readonly Cells[]): Column[] {
  const split = lines.filter(({ cells }) => cells.length > 1 && cells.length <= MAX_COLUMNS);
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
function mergeSurplus(columns: Column[], lines: readonly Cells[]): Column[] {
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

function columnOf({ left, right }: Column, columns: readonly Column[]): number {
  const overlaps = columns.map(
    (column) => Math.min(right, column.right) - Math.max(left, column.left),
  );
  const first = overlaps.findIndex((overlap) => overlap > 0);
  return first >= 0 ? first : overlaps.indexOf(most(overlaps));
}

/** Borders part the columns. Between two, labels side by side part them further. */
function columnsOfBorders(lines: readonly Cells[], vertical: readonly Rule[]): Column[] {
  const edges = [...new Set(vertical.map(({ at }) => at))];
  const all = lines.flatMap(({ cells }) => cells);
  const [start, end] = [least(all.map(({ left }) => left)), most(all.map(({ right }) => right))];
  return [start, ...edges].flatMap((left, index) => {
    const right = edges[index] ?? end;
    const inside = lines
      .map(({ cells }) => cells.filter((cell) => cell.left >= left - 1 && cell.right <= right + 1))
      .filter((cells) => cells.length > 0);
    if (inside.length === 0) return [];
    // Justified text has wide gaps too, but not on most lines.
    const isDivided = inside.filter((cells) => cells.length > 1).length * 2 > inside.length;
    const parts =
      isDivided && inside.length > 2 && columnsOfText(inside.map((cells) => ({ cells })));
    return parts && parts.length > 0 ? parts : { left: left + 1, right: right - 1 };
  });
}

/** A row seldom fills Min, Typ and Max, so only their labels tell where they are. */
function withLimits(columns: Column[], labels: readonly Column[]): Column[] {
  const [first, second] = labels;
  if (!first || !second) return columns;
  const pad = (centreOf(second) - centreOf(first)) / 2;
  const isTaken = (column: Column): boolean =>
    labels.some((label) => Math.abs(centreOf(column) - centreOf(label)) <= pad + 1) ||
    labels.some((label) => column.left < centreOf(label) && column.right > centreOf(label));
  return [...columns.filter((column) => !isTaken(column)), ...labels]
    .map(({ left, right }) => ({ left, right }))
    .sort((a, b) => a.left - b.left);
}

/** The columns, from the left, and every line of text in them. `vertical` are the inner borders. */
export function findCells(
  given: readonly Line[],
  vertical: readonly Rule[],
): { columns: Column[]; cells: Cell[] } {
  const isParted = (a: Span, b: Span): boolean => bordersOf(a, vertical)[1] < centreOf(b);
  const lines = given.map(({ cells }) => ({ cells: splitWhere(cells, isParted) }));
  const labels = lines.map(({ cells }) => limitLabels(cells)).find(({ length }) => length > 0);
  const found = vertical.length > 0 ? columnsOfBorders(lines, vertical) : columnsOfText(lines);
  const columns = withLimits(found, labels ?? []);
  const startsColumn = (a: Span, b: Span): boolean =>
    columns.some(({ left }) => Math.abs(left - b.left) < 1) ||
    (!!labels?.some(({ left, right }) => a.right > left && a.left < right) &&
      b.left - a.right > b.size / 3 &&
      columnOf(a, columns) !== columnOf(b, columns));

  const cells = lines.flatMap((line, index) => {
    const phrases = splitWhere(line.cells, startsColumn);
    return phrases.map((phrase): Cell => {
      const [left, right] = bordersOf(phrase, vertical);
      const isWithin = (other: Column): boolean =>
        centreOf(other) > left && centreOf(other) < right;
      const within = columns.filter(isWithin);
      const isMerged =
        vertical.some(({ at }) => at > left && at < right) &&
        phrases.filter(isWithin).length === 1 &&
        within.length < columns.length;
      const own = within[columnOf(phrase, within)];
      const column = isMerged ? within[0] : own;
      return {
        ...phrase,
        column: column ? columns.indexOf(column) : columnOf(phrase, columns),
        columnCount: isMerged ? Math.max(1, within.length) : 1,
        line: index,
        hasNeighbours: phrases.length > 1,
      };
    });
  });
  return { columns, cells };
}
