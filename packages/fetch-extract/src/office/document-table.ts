import type { Block } from "@webfetch/core";
import type { Spend } from "../archive/size-budget.js";
import { countHeaderRows } from "../grid/find-header.js";
import { type Cell, distinct, placeCells } from "../grid/place-cells.js";
import { tableBlock } from "../grid/table-block.js";
import { cellContent } from "./block-list.js";

/** A cell of a table in a text or on a slide. */
export interface RichCell extends Omit<Cell, "text"> {
  blocks: Block[];
}

/** A cell with a heading or a table and this much text is a part of the page's layout. */
const LAYOUT_LENGTH = 400;

const isNote = (block: Block): boolean =>
  block.type === "paragraph" && (block.boilerplate === true || /^\[\^\d+\]: /.test(block.text));

/** A table and then its notes. `headerRows` is how many rows the document marks as the header. */
export function documentTable(rich: RichCell[], headerRows: number, spend: Spend): Block[] {
  const cells = rich
    .map((cell) => ({ ...cell, ...cellContent(cell.blocks.filter((block) => !isNote(block))) }))
    .filter(({ text }) => text);
  const all = rich.flatMap(({ blocks }) => blocks);
  const holdsDocument = cells.some(
    ({ blocks, text }) =>
      text.length > LAYOUT_LENGTH &&
      blocks.some(({ type }) => type === "heading" || type === "table"),
  );
  const rows = placeCells(cells, spend);
  if (holdsDocument || rows.every((row) => row.cells.length < 2)) return all;
  const [first] = rows;
  const banner =
    first && rows.length > 1 && first.cells.length > 1 && first.cells[0] === first.cells.at(-1);
  const caption = banner ? distinct(first)[0]?.text : "";
  if (banner) rows.shift();
  const marked = rows.filter(({ number }) => number < headerRows).length;
  // Some writers mark every row to be repeated.
  const count = Math.max(
    marked < rows.length ? marked : Math.min(marked, 1),
    countHeaderRows(rows),
  );
  return [tableBlock(rows, count, caption), ...all.filter(isNote)];
}
