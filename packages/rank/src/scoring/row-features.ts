import type { Table } from "@webfetch/core";
import { words } from "@webfetch/core/text";
import { comparesRows } from "../query/cues.js";
import type { Group, Unit } from "../units/unit.js";
import { cellValue, isYearLike } from "./cell-value.js";
import type { Evidence } from "./evidence.js";
import { countTerms, coverage, rarity } from "./term-weights.js";

/** What only a row's place among the others can tell. */
export const NO_ROW_FEATURES = {
  /** Matches the words that tell this table's rows apart. */
  rowSingledOut: 0,
  rowIsBest: 0,
  /** The first or last row, as the question asks. */
  askedEdge: 0,
  /** The other end: tables run both ways. */
  otherEdge: 0,
  /** The first or last of the rows that match best. */
  askedEdgeOfBest: 0,
  askedExtreme: 0,
  otherExtreme: 0,
  /** The earliest or latest by date. */
  askedDate: 0,
  askedNeighbour: 0,
  otherNeighbour: 0,
  commonestValue: 0,
  firstRow: 0,
  logRows: 0,
};

export type RowFeatures = typeof NO_ROW_FEATURES;

/** The most rows and columns whose values are compared. */
const MAX_CELLS = 40_000;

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

type Raise = (row: number, feature: keyof RowFeatures, value: number) => void;

function markColumns(columns: Column[], best: number[], evidence: Evidence, raise: Raise): void {
  const { most, least, first, last, rowCount } = evidence.query.cues;
  const everyRow = columns[0]?.cells.map((_, row) => row) ?? [];
  const mark = (
    column: Column,
    direction: 1 | -1,
    feature: keyof RowFeatures,
    strength: number,
  ): void => {
    if (strength === 0) return;
    for (const eligible of best.length > 1 ? [everyRow, best] : [everyRow]) {
      for (const [row, place] of places(column.values, eligible, direction)) {
        raise(row, feature, strength * closeness(place, rowCount));
      }
    }
  };
  for (const column of columns) {
    if (column.isDate) {
      mark(column, 1, "askedDate", first);
      mark(column, -1, "askedDate", last);
    } else if (column.isNumeric) {
      const sureness = 0.35 + 0.65 * column.named;
      mark(column, -1, most ? "askedExtreme" : "otherExtreme", Math.max(most, least) * sureness);
      mark(column, 1, least ? "askedExtreme" : "otherExtreme", Math.max(most, least) * sureness);
    } else if (most && column.named > 0) {
      const counts = new Map<string, number>();
      for (const cell of column.cells) if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1);
      const [commonest, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
      if (count > 1) raise(column.cells.indexOf(commonest ?? ""), "commonestValue", column.named);
    }
  }
}

/** The features of each row of a table, or each sentence of a list, in order. */
export function rowFeatures({ units }: Group, evidence: Evidence): RowFeatures[] {
  const { query } = evidence;
  const { first, last, most, least, after, before, rowCount } = query.cues;
  const local = rarity(countTerms(units, query), units.length, query);
  const telling = evidence.weights.map(
    (weight, term) => (weight * (local[term] ?? 0)) / Math.log(2 + units.length),
  );
  const singled = units.map(({ match }) => coverage(match, telling));
  const top = singled.reduce((a, b) => Math.max(a, b), 0);
  const best = singled.flatMap((score, row) => (top > 0 && score >= top * 0.85 ? row : []));
  const sureness = Math.min(1, top * 6);

  const features = units.map((_, row): RowFeatures => {
    const [fromStart, fromEnd] = [
      closeness(row, rowCount),
      closeness(units.length - 1 - row, rowCount),
    ];
    return {
      ...NO_ROW_FEATURES,
      rowSingledOut: singled[row] ?? 0,
      askedEdge: Math.max(
        Math.max(first, most * 0.7) * fromStart,
        Math.max(last, least * 0.7) * fromEnd,
      ),
      otherEdge: Math.max(Math.max(first, most) * fromEnd, Math.max(last, least) * fromStart),
      firstRow: fromStart,
      logRows: Math.log(units.length) / 4,
    };
  });
  const raise: Raise = (row, feature, value) => {
    const target = features[row];
    if (target) target[feature] = Math.max(target[feature], value);
  };
  const alone = sureness / Math.sqrt(best.length);
  best.forEach((row, place) => {
    raise(row, "rowIsBest", alone);
    const edge = Math.max(
      first * closeness(place, 1),
      last * closeness(best.length - 1 - place, 1),
    );
    raise(row, "askedEdgeOfBest", sureness * edge);
    raise(row + 1, after ? "askedNeighbour" : "otherNeighbour", Math.max(after, before) * alone);
    raise(row - 1, before ? "askedNeighbour" : "otherNeighbour", Math.max(after, before) * alone);
  });
  const block = units[0]?.block;
  if (block?.type === "table" && comparesRows(query.cues)) {
    markColumns(columnsOf(block, evidence), best, evidence, raise);
  }
  return features;
}

export function isListed(unit: Unit): boolean {
  return unit.kind === "row" || unit.block.type === "item";
}
