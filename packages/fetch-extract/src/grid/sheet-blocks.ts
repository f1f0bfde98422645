import type { Block } from "@webfetch/core";
import type { Spend } from "../archive/size-budget.js";
import { linkedParagraph } from "../document/join-parts.js";
import { countTitleRows, HEADER_REACH, startsTable } from "./find-header.js";
import { type Cell, distinct, placeCells, type Row } from "./place-cells.js";
import { splitSideBySide } from "./side-by-side.js";
import { tableBlock } from "./table-block.js";

/** A caption comes with every row that a query finds, so a long one is a paragraph instead. */
const MAX_CAPTION_LENGTH = 160;
/** A column of cells longer than this is prose. */
const MAX_LIST_CELL_LENGTH = 80;

const isLine = (row: Row | undefined): boolean => row !== undefined && distinct(row).length === 1;

/** Cuts at the empty rows that a new header follows. Other empty rows are only spacing. */
function splitTables(rows: Row[]): Row[][] {
  const tables: Row[][] = [];
  let start = 0;
  let top = countTitleRows(rows);
  for (let at = 1; at < rows.length; at++) {
    const last = rows[at - 1] as Row;
    if (at <= top + 1 || rows[at]?.number === last.number + 1) continue;
    let header = at;
    while (header < at + 4 && isLine(rows[header])) header++;
    const next = rows.slice(header, header + 3);
    if (!startsTable(last, next)) continue;
    tables.push(rows.slice(start, at));
    [start, top] = [at, header];
  }
  return [...tables, rows.slice(start)];
}

function blocksOf(rows: Row[], separator: string): Block[] {
  const lineOf = (row: Row): string =>
    distinct(row)
      .map(({ text }) => text)
      .join(separator);
  const paragraphOf = (row: Row): Block => {
    const markdown = distinct(row)
      .map(({ text, linked }) => linked ?? text)
      .join(separator);
    return linkedParagraph(lineOf(row), markdown);
  };
  const firstWide = rows.findIndex((row) => !isLine(row));
  if (firstWide < 0) {
    const isList =
      rows.length > 1 && rows.every((row) => lineOf(row).length <= MAX_LIST_CELL_LENGTH);
    return isList ? [tableBlock(rows)] : rows.map(paragraphOf);
  }
  const skipped = Math.max(0, firstWide - HEADER_REACH / 2);
  const top = skipped + countTitleRows(rows.slice(skipped, skipped + HEADER_REACH));
  // Lines under the table, set off by an empty row, are notes.
  let end = rows.findLastIndex((row) => !isLine(row)) + 1;
  while (
    end < rows.length &&
    (end <= top + 1 || rows[end]?.number === (rows[end - 1]?.number ?? 0) + 1)
  )
    end++;
  const titles = rows.slice(0, top);
  const caption = titles.map(lineOf).join("; ");
  const isCaption =
    caption.length <= MAX_CAPTION_LENGTH &&
    !titles.some(({ cells }) => cells.some((cell) => cell?.linked));
  return [
    ...(isCaption ? [] : titles.map(paragraphOf)),
    tableBlock(rows.slice(top, end), undefined, isCaption ? caption : ""),
    ...rows.slice(end).map(paragraphOf),
  ];
}

/** A sheet as its tables, and the lines of text around them, whose cells `separator` joins. */
export function sheetBlocks(cells: Cell[], spend: Spend, separator = " "): Block[] {
  return splitSideBySide(cells)
    .flatMap((part) => splitTables(placeCells(part, spend)))
    .flatMap((table) => blocksOf(table, separator));
}
