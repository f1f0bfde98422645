import type { Line } from "../lines.js";
import { limitLabels } from "./limits.js";

/** In font sizes. Rows are padded, so they may stand further apart than lines of prose. */
const MAX_ROW_GAP = 3;
/** Under Min, Typ and Max there is no doubt that a table follows. */
const MAX_DATASHEET_GAP = 4.5;
/** Two undivided lines this far apart are paragraphs. */
const PARAGRAPH_GAP = 2;
export const MAX_COLUMNS = 40;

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
  const hasLimits = lines
    .slice(first, first + 3)
    .some(({ cells }) => limitLabels(cells).length > 0);
  for (let index = first + 1; index < lines.length; index++) {
    const [above, line] = [lines[index - 1] as Line, lines[index] as Line];
    const gap = (line.baseline - above.baseline) / line.size;
    const widest = hasLimits && isSplit(line) ? MAX_DATASHEET_GAP : MAX_ROW_GAP;
    if (gap > PARAGRAPH_GAP && !isSplit(above) && !isSplit(line) && end < index) break;
    if (gap > widest || line.size > row.size * 1.15 || BRACKETS.test(line.text)) break;
    if (isSplit(line) || interlock(above, line)) {
      if (isSplit(line)) row = line;
      if (isSplit(line) || line.left > above.right) rowCount++;
      end = index + 1;
    } else if (!fitsOneCell(line, row) && !interlock(line, lines[index + 1])) {
      // A datasheet's table runs on under each heading of a group of rows.
      const next = lines[index + 1];
      if (hasLimits && next && isSplit(next) && limitLabels(next.cells).length === 0) continue;
      // Two cells may nearly touch.
      const second = row.cells[1]?.left ?? 0;
      if (gap > 1.5 || !line.spans.slice(1).some(({ left }) => Math.abs(left - second) < 1)) break;
    } else if (end === index && gap < 1.4 && line.left > row.left + line.size) end++;
  }
  return rowCount > 1 ? end : start;
}
