import type { Table } from "@webfetch/core";
import { words } from "@webfetch/core/text";
import type { List, Passage } from "../layout/types.js";
import { comparesRows } from "../query/cues.js";
import { cellValue, isYearLike } from "./cell-value.js";
import type { Evidence } from "./evidence.js";
import { countTerms, coverage, rarity, sum } from "./term-weights.js";

/** What only a row's place among the others can tell. */
export const NO_ROW_FEATURES = {
  /** Matches the words that tell this table's rows apart. */
  rowSingledOut: 0,
  rowIsBest: 0,
  /** It is the first, last, largest or next row that the question asks for. */
  rowAsked: 0,
  logRows: 0,
};

export type RowFeatures = typeof NO_ROW_FEATURES;

/** What each way of being the asked row counts for. There are too few such questions to fit them one by one. */
const MARKS = {
  edge: 0.55,
  extreme: 1,
  date: 0.5,
  neighbour: 1,
  otherNeighbour: 0.5,
  commonest: 0.4,
  otherEnd: 0.15,
};

type Mark = keyof typeof MARKS;

/** The most rows and columns whose values are compared. */
const MAX_CELLS = 40_000;
const NEARLY_BEST = 0.85;

/** 1 for the leading places, and fading after them. */
function closeness(place: number, wanted: number): number {
  return place < 0 ? 0 : 0.45 ** Math.max(0, place - Math.max(0, wanted - 1));
}

interface Column {
  cells: string[];
  values: number[];
  /** How surely the question is about this column. */
  named: number;
  isNumeric: boolean;
  isDate: boolean;
}

function columnsOf({ header, rows }: Table, { matcher }: Evidence): Column[] {
  const width = Math.min(rows[0]?.length ?? 0, Math.floor(MAX_CELLS / rows.length));
  return Array.from({ length: width }, (_, column) => {
    const cells = rows.map((row) => row[column] ?? "");
    const values = cells.map(cellValue);
    const numbers = values.filter((value) => !Number.isNaN(value));
    const isNumeric = numbers.length > rows.length / 2;
    const label = header[column] ?? "";
    const matched = Math.max(0, ...(matcher.text(label) ?? []));
    const named = matched / Math.max(1, words(label).length) ** 0.25;
    return { cells, values, named, isNumeric, isDate: isNumeric && numbers.every(isYearLike) };
  });
}

/** For each row among `eligible`, its place when sorted by value; ties share a place. */
function places(values: number[], eligible: number[], direction: 1 | -1): Map<number, number> {
  const keyOf = (row: number): number => (values[row] ?? Number.NaN) * direction;
  const sorted = eligible
    .filter((row) => !Number.isNaN(keyOf(row)))
    .sort((a, b) => keyOf(a) - keyOf(b));
  const all = sorted.map(keyOf);
  const leading = sorted.slice(0, 100);
  return new Map(
    leading.map((row) => [row, (all.indexOf(keyOf(row)) + all.lastIndexOf(keyOf(row))) / 2]),
  );
}

type Raise = (row: number, feature: Mark, value: number) => void;

function markColumns(columns: Column[], best: number[], evidence: Evidence, raise: Raise): void {
  const { most, least, first, last, rowCount } = evidence.query.cues;
  const everyRow = columns[0]?.cells.map((_, row) => row) ?? [];
  const mark = (column: Column, direction: 1 | -1, feature: Mark, strength: number): void => {
    if (strength === 0) return;
    for (const eligible of best.length > 1 ? [everyRow, best] : [everyRow]) {
      for (const [row, place] of places(column.values, eligible, direction)) {
        raise(row, feature, strength * closeness(place, rowCount));
      }
    }
  };
  for (const column of columns) {
    if (column.isDate) {
      mark(column, 1, "date", first);
      mark(column, -1, "date", last);
    } else if (column.isNumeric) {
      const sureness = 0.35 + 0.65 * column.named;
      mark(column, -1, most ? "extreme" : "otherEnd", Math.max(most, least) * sureness);
      mark(column, 1, least ? "extreme" : "otherEnd", Math.max(most, least) * sureness);
    } else if (most && column.named > 0) {
      const counts = new Map<string, number>();
      for (const cell of column.cells) if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1);
      const [commonest, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
      if (count > 1) raise(column.cells.indexOf(commonest ?? ""), "commonest", column.named);
    }
  }
}

/** The features of each row of a table, or each item of a list. */
export function rowFeatures({ entries }: List, evidence: Evidence): Map<Passage, RowFeatures> {
  const { query } = evidence;
  const { first, last, most, least, after, before, rowCount } = query.cues;
  const local = rarity(countTerms(entries, query), entries.length, query);
  const telling = evidence.weights.map(
    (weight, term) => (weight * (local[term] ?? 0)) / Math.log(2 + entries.length),
  );
  const singled = entries.map(({ match }) => coverage(match, telling));
  const top = singled.reduce((a, b) => Math.max(a, b), 0);
  const best = singled.flatMap((score, row) => (top > 0 && score >= top * NEARLY_BEST ? row : []));
  const sureness = Math.min(1, top * 6);

  const marks = entries.map((): Partial<Record<Mark, number>> => ({}));
  const raise: Raise = (row, mark, value) => {
    const target = marks[row];
    if (target && value > (target[mark] ?? 0)) target[mark] = value;
  };
  const alone = sureness / Math.sqrt(best.length);
  if (comparesRows(query.cues)) {
    entries.forEach((_, row) => {
      const [fromStart, fromEnd] = [
        closeness(row, rowCount),
        closeness(entries.length - 1 - row, rowCount),
      ];
      raise(
        row,
        "edge",
        Math.max(Math.max(first, most * 0.7) * fromStart, Math.max(last, least * 0.7) * fromEnd),
      );
      // Tables run both ways.
      raise(
        row,
        "otherEnd",
        Math.max(Math.max(first, most) * fromEnd, Math.max(last, least) * fromStart),
      );
    });
    for (const row of best) {
      raise(row + 1, after ? "neighbour" : "otherNeighbour", Math.max(after, before) * alone);
      raise(row - 1, before ? "neighbour" : "otherNeighbour", Math.max(after, before) * alone);
    }
    const block = entries[0]?.block;
    if (block?.type === "table") markColumns(columnsOf(block, evidence), best, evidence, raise);
  }
  const logRows = Math.log(entries.length) / 4;
  return new Map(
    entries.map((entry, row) => {
      const rowSingledOut = singled[row] ?? 0;
      const rowIsBest = top > 0 && rowSingledOut >= top * NEARLY_BEST ? alone : 0;
      const rowAsked = sum(
        Object.entries(marks[row] ?? {}).map(([mark, value]) => MARKS[mark as Mark] * value),
      );
      return [entry, { rowSingledOut, rowIsBest, rowAsked, logRows }];
    }),
  );
}
