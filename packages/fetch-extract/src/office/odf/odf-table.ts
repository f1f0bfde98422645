import type { Spend } from "../../archive/size-budget.js";
import type { Cell } from "../../grid/place-cells.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import { children, wholeNumber } from "../../xml/query.js";

type Place = Omit<Cell, "text" | "isBold">;

/** What one more cell takes in memory. */
const CELL_BYTES = 64;

/** Follows the rows of one table, in which a cell or a row can stand for a million like it. */
export class OdfTable<Content extends object> {
  readonly cells: (Content & Place)[] = [];
  rowCount = 0;

  /** `read` gives nothing for an empty cell, whose repeats then cost nothing. */
  constructor(
    readonly read: (cell: XmlElement) => Content | undefined,
    readonly spend: Spend,
  ) {}

  addRow(line: XmlElement): void {
    const down = wholeNumber(line.attributes["number-rows-repeated"], 1);
    let left = 0;
    for (const cell of children(line)) {
      if (!cell.name.endsWith("table-cell")) continue;
      const count = (name: string): number => wholeNumber(cell.attributes[`number-${name}`], 1);
      const across = count("columns-repeated");
      const content = cell.name === "table-cell" ? this.read(cell) : undefined;
      if (content) {
        this.spend((across * down - 1) * CELL_BYTES);
        const [height, width] = [count("rows-spanned"), count("columns-spanned")];
        for (let row = this.rowCount; row < this.rowCount + down; row++)
          for (let column = left; column < left + across; column++)
            this.cells.push({ row, column, height, width, ...content });
      }
      left += across;
    }
    this.rowCount += down;
  }
}
