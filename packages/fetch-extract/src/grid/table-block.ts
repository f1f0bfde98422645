import type { Table } from "@webfetch/core";
import { countHeaderRows } from "./find-header.js";
import { type Cell, distinct, type Row } from "./place-cells.js";

/** Short rows are filled out to the table's width, unless that could multiply its size. */
const MAX_PADDED_WIDTH = 64;

/** The columns that hold anything in these rows. A sheet's other tables may use more. */
function usedColumns(rows: Row[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows) {
    for (let at = 0; at < cells.length; at++)
      if (cells[at] && cells[at] !== cells[at - 1]) used.add(at);
  }
  return [...used].sort((a, b) => a - b);
}

function headerLabels(rows: Row[], columns: number[]): string[] {
  const groups: (string | undefined)[] = [];
  return columns.map((column) => {
    const own = rows.at(-1)?.cells[column];
    const labels = rows.map(({ cells }, at) => {
      const cell = cells[column];
      // A group's label that is not merged stands over the first of its columns.
      const label =
        cell?.text ?? (own?.height === 1 && at < rows.length - 1 ? groups[at] : undefined);
      groups[at] = cell && (cell.width > 1 || !own || cell === own) ? undefined : label;
      return label;
    });
    return [...new Set(labels.filter(Boolean))].join(" ");
  });
}

/** Rows as a table. Stacked header rows become one label a column. */
export function tableBlock(rows: Row[], headerRows = countHeaderRows(rows), caption = ""): Table {
  const columns = usedColumns(rows);
  const textsOf = (row: Row, show: (cell: Cell) => string): string[] => {
    const { cells } = row;
    // One cell across the table names the rows that follow.
    if (cells.length > 1 && cells[0] === cells.at(-1) && cells.length >= columns.length)
      return distinct(row).map(show);
    const shown = columns.length > MAX_PADDED_WIDTH ? columns.slice(0, cells.length) : columns;
    return shown.map((column) => (cells[column] ? show(cells[column]) : ""));
  };
  const body = rows.slice(headerRows);
  const hasLinks = body.some(({ cells }) => cells.some((cell) => cell?.linked));
  return {
    type: "table",
    ...(caption && { caption }),
    header: headerRows > 0 ? headerLabels(rows.slice(0, headerRows), columns) : [],
    rows: body.map((row) => textsOf(row, ({ text }) => text)),
    ...(hasLinks && {
      linkedRows: body.map((row) => textsOf(row, ({ text, linked }) => linked ?? text)),
    }),
    path: [],
  };
}
