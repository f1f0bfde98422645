import { type Cell, distinct, type Row } from "./place-cells.js";

/** How far down a header is looked for. */
export const HEADER_REACH = 40;
const MAX_HEADER_ROWS = 3;
/** An amount, a date or a time, with any sign, currency or percent mark. */
const FIGURE = /^[-+−(\p{Sc} ]{0,4}\d[\d\s.,:/'’+TZE-]{0,30}[)%\p{Sc} ]{0,3}$/u;
const BRACKETED = /^(\(.*\)|\[[^\]]{2,}\]|\[[^\]x ]\])$/;
const MISSING = /^(n\/?a|nan|null|none|tbd|[^\p{L}\p{Sc}%]*|#.*)$/iu;
const YEAR = /^(19|20)\d\d$/;
const DATE = /^(\d{4}-\d\d(-\d\d)?|\d\d?([./-])\d\d?\3\d{2,4})$/;

export const isFigure = (cell: Cell | undefined): boolean =>
  cell !== undefined && FIGURE.test(cell.text);
const isWord = (cell: Cell | undefined): boolean => cell !== undefined && !FIGURE.test(cell.text);
const isBold = (row: Row | undefined): boolean =>
  row !== undefined && distinct(row).every((cell) => cell.isBold);
const isMarked = (row: Row): boolean => row.cells.some((cell) => cell?.isHeader);
const filled = (row: Row): number => row.cells.filter(Boolean).length;
const follows = (above: Row, row: Row): boolean => above.number + 1 === row.number;

/** Whether a row holds no figures but the years and dates that columns are often named by. */
function isLabels({ cells }: Row): boolean {
  const dates = cells.filter((cell) => cell && DATE.test(cell.text)).length;
  const areDatesLabels = dates > 1 && dates === cells.length - 1;
  return cells.every(
    (cell, at) => !cell || isWord(cell) || (at > 0 && (YEAR.test(cell.text) || areDatesLabels)),
  );
}

/** Whether some column has a word in this row and a figure in the next. */
const headsFigures = (row: Row, next: Row | undefined): boolean =>
  row.cells.some(
    (cell, at) =>
      (isWord(cell) || YEAR.test(cell?.text ?? "")) &&
      isFigure(next?.cells[at]) &&
      !YEAR.test(next?.cells[at]?.text ?? ""),
  );

/** A first row is taken for a header unless it looks like the data under it. */
function isHeader(row: Row, next: Row | undefined): boolean {
  if (!next) return false;
  if (isMarked(row)) return true;
  // A lone first cell names the rows under it, not a column.
  if (row.cells.length === 1 && next.cells.length > 1) return false;
  if (isBold(row) && !isBold(next)) return true;
  const [key, value] = row.cells;
  // Bold keys down the left are the labels.
  if (key?.isBold && next.cells[0]?.isBold && value && !value.isBold) return false;
  return isLabels(row) || (!key && next.cells[0] !== undefined) || headsFigures(row, next);
}

/** Whether `row` names groups of the columns that `next` names one by one. */
function isGroupRow(row: Row, next: Row, data: Row | undefined): boolean {
  if (!data || !follows(row, next) || !isLabels(next)) return false;
  if (distinct(row).length === 1 && row.cells[0]) return false;
  const splits = (cell: Cell | undefined, at: number): boolean =>
    cell !== undefined && cell === row.cells[at + 1] && next.cells[at] !== next.cells[at + 1];
  if (row.cells.some(splits))
    return (
      next.cells.some((cell, at) => cell === row.cells[at]) ||
      isBold(next) ||
      headsFigures(next, data)
    );
  // Saved as CSV, a merged cell is a label and then blanks.
  const opensGroup = (cell: Cell | undefined, at: number): boolean =>
    at > 0 &&
    isWord(next.cells[at]) &&
    cell !== undefined &&
    !row.cells[at + 1] &&
    isFigure(data.cells[at + 1]) &&
    isWord(next.cells[at + 1]);
  return (!row.cells[0] || !next.cells[0]) && row.cells.some(opensGroup);
}

/** Whether a row under the header holds the columns' units: in brackets, or short and with no key. */
function isUnits(row: Row | undefined, data: Row | undefined): boolean {
  if (!row || !data) return false;
  const areAll = (test: (cell: Cell, below: Cell | undefined) => boolean): boolean =>
    row.cells.every((cell, at) => !cell || (isWord(cell) && test(cell, data.cells[at])));
  return (
    areAll(({ text }, below) => BRACKETED.test(text) && !BRACKETED.test(below?.text ?? "")) ||
    (!row.cells[0] &&
      data.cells[0] !== undefined &&
      areAll(({ text }, below) => text.length <= 8 && !MISSING.test(text) && isFigure(below)))
  );
}

/** How many rows at the top are the header; none if the table opens with data. */
export function countHeaderRows(rows: Row[]): number {
  let count = 1;
  while (count < MAX_HEADER_ROWS && isGroupAt(rows, count - 1)) count++;
  if (count === 1 && !(rows[0] && isHeader(rows[0], rows[1]))) return 0;
  return isUnits(rows[count], rows[count + 1]) ? count + 1 : count;
}

function isGroupAt(rows: Row[], at: number): boolean {
  const [row, next] = [rows[at], rows[at + 1]];
  return row !== undefined && next !== undefined && isGroupRow(row, next, rows[at + 2]);
}

/** The commonest number of filled places among the rows that have several cells. */
function usualWidth(rows: Row[]): number {
  const totals = new Map<number, number>();
  for (const row of rows.filter((each) => distinct(each).length > 1))
    totals.set(filled(row), (totals.get(filled(row)) ?? 0) + filled(row));
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** How many rows stand above the table: a title, a date of export, a note on units. */
export function countTitleRows(all: Row[]): number {
  const rows = all.slice(0, HEADER_REACH);
  const marked = rows.findIndex(isMarked);
  // Figures above it are another table.
  if (marked > 0 && rows.slice(0, marked).every(isLabels))
    return isGroupAt(rows, marked - 1) && !rows[marked - 1]?.cells[0] ? marked - 1 : marked;
  const width = usualWidth(rows);
  let top = rows.findIndex((row) => distinct(row).length > 1 && filled(row) >= width);
  if (top < 0) return 0;
  // A header may leave some columns unnamed, and the first rows may have blanks.
  const isPartOfTable = (at: number): boolean => {
    const [row, next] = [rows[at] as Row, rows[at + 1] as Row];
    if (isGroupAt(rows, at)) return true;
    if (distinct(row).length === 1 && row.cells[0]) return false;
    const isNextHeader = isLabels(next) && (headsFigures(next, rows[at + 2]) || isBold(next));
    if (isNextHeader) return false;
    return (
      !isLabels(next) ||
      (follows(row, next) &&
        isLabels(row) &&
        (row.cells.length >= width || filled(row) > width / 2))
    );
  };
  while (top > 0) {
    // The name of a group of rows may come between the header and its data.
    const isData = !isLabels(rows[top] as Row);
    const above = isData
      ? rows.findLastIndex((row, at) => at < top && (distinct(row).length > 1 || !row.cells[0]))
      : top - 1;
    const isHeaderAbove =
      isData &&
      above >= 0 &&
      isLabels(rows[above] as Row) &&
      (rows[above] as Row).cells.length > width / 2;
    if (above < 0 || !(isHeaderAbove || isPartOfTable(above))) break;
    top = above;
  }
  return top;
}

/** Whether the rows after a gap are a table of their own, rather than more of the one that `last` is in. */
export function startsTable(last: Row, [row, next]: Row[]): boolean {
  if (row && isMarked(row)) return true;
  if (!row || !next || distinct(row).length < 2 || !isLabels(row)) return false;
  if (isBold(row) && !isBold(next) && !isBold(last)) return true;
  const overFigures = row.cells.filter((_, at) => isFigure(next.cells[at]));
  // A row that says "n/a" in every column is still data.
  const isVaried = new Set(overFigures.map((cell) => cell?.text)).size === overFigures.length;
  const isMissing = (cell: Cell | undefined): boolean =>
    !cell || ((MISSING.test(cell.text) || isFigure(cell)) && !YEAR.test(cell.text));
  return isVaried && headsFigures(row, next) && !overFigures.some(isMissing);
}
