import type { Table } from "@webfetch/core";
import type { Line, Phrase } from "../lines.js";
import { byWeight, least, most, runsOf } from "../statistics.js";
import { isRightToLeft } from "../text/direction.js";
import { type Cell, findCells, middleOf } from "./cells.js";
import { readDatasheet } from "./datasheet.js";
import { findRows, type Row, rowsOfText } from "./rows.js";
import type { Rule, Rules } from "./rules.js";

type Grid = Pick<Table, "header" | "rows">;

const NUMBER = /^[-−+±<>~$€£]?[\d.,]+\s?\S{0,3}$/;

/** The rules among and around these lines, less those that underline or overline a word. */
function rulesOf(lines: readonly Line[], { horizontal, vertical }: Rules): Rules {
  const [left, right] = [least(lines.map((l) => l.left)), most(lines.map((l) => l.right))];
  const middles = lines.map(middleOf);
  const reach = (lines[0]?.size ?? 0) * 6;
  const marksWord = ({ at, from, to }: Rule): boolean =>
    lines.some(
      (line) =>
        Math.abs(middleOf(line) - at) < line.size * 0.7 &&
        line.cells.some((cell) => from > cell.left - 1.5 && to < cell.right + 1.5),
    );
  return {
    horizontal: horizontal
      .filter(({ at }) => at > least(middles) - reach && at < most(middles) + reach)
      .filter((rule) => rule.from < right && rule.to > left && !marksWord(rule)),
    vertical: vertical.filter(
      ({ at, from, to }) => at > left && at < right && middles.some((y) => y > from && y < to),
    ),
  };
}

const hasNumber = (row: Row): boolean => row.some(({ text }) => NUMBER.test(text));

/** The first row if it is a header, with the second if it has labels that the first spans. */
function splitHeader(rows: Row[], columnCount: number): { header: Row; rows: Row[] } {
  const [top = [], second = [], ...rest] = rows;
  const isStacked =
    top.some((cell) => cell.columnCount > 1) &&
    rest.length > 0 &&
    (top.some((cell) => second.includes(cell)) || !hasNumber(second));
  if (isStacked) return { header: [...new Set([...top, ...second])], rows: rest };
  const below = rows.slice(1);
  const cells = below.flat();
  const usualFont = (column: number): string | undefined =>
    byWeight(
      cells.filter((cell) => cell.column === column),
      ({ font }) => font,
    )[0];
  const standsOut = top.every(({ font, column }) => font !== usualFont(column));
  const isLabels = !hasNumber(top) && (columnCount > 2 || below.every(hasNumber));
  return below.length > 0 && (standsOut || isLabels)
    ? { header: top, rows: below }
    : { header: [], rows };
}

/** `textOf` joins the lines of one cell. */
export function toGrid(
  lines: readonly Line[],
  pageRules: Rules,
  textOf: (lines: readonly Phrase[]) => string,
): Grid {
  const { horizontal, vertical } = rulesOf(lines, pageRules);
  const { columns, cells } = findCells(lines, vertical);
  if (isRightToLeft(lines.map(({ text }) => text).join(""))) {
    for (const cell of cells) cell.column = columns.length - cell.column - cell.columnCount;
    cells.sort((a, b) => a.line - b.line || a.column - b.column);
  }
  const { header, rows } =
    readDatasheet(cells, horizontal) ??
    splitHeader(findRows(cells, horizontal, rowsOfText), columns.length);

  const inColumn = (row: Row, index: number): Cell[] =>
    row.filter(({ column, columnCount }) => index >= column && index < column + columnCount);
  // Columns that one label heads, and nothing tells apart, are one.
  const groups = runsOf([...columns.keys()], (a, b) => {
    const [left, right] = [inColumn(header, a), inColumn(header, b)];
    return (
      left.length > 0 && left.length === right.length && left.every((l, at) => l === right[at])
    );
  });
  const toTexts = (row: Row): string[] =>
    groups.map((group) => textOf([...new Set(group.flatMap((index) => inColumn(row, index)))]));
  return { header: header.length > 0 ? toTexts(header) : [], rows: rows.map(toTexts) };
}
