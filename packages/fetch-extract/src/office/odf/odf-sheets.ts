import type { Block } from "@webfetch/core";
import type { Cell } from "../../grid/place-cells.js";
import { sheetBlocks } from "../../grid/sheet-blocks.js";
import { oneLine } from "../../html/strings.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children } from "../../xml/query.js";
import { cellContent, flatten } from "../block-list.js";
import { cellNote, sheetSection } from "../sections.js";
import type { OdfBody } from "./odf-body.js";
import { OdfTable } from "./odf-table.js";

type Content = Pick<Cell, "text" | "linked" | "isBold">;

const STORED_VALUES = ["string-value", "date-value", "time-value", "boolean-value", "value"];

/** Gathers a spreadsheet's rows as they are parsed. */
export class OdfSheets {
  #table: OdfTable<Content>;
  #extras: Block[][] = [];

  constructor(readonly body: OdfBody) {
    this.#table = this.#newTable();
  }

  addRow(line: XmlElement): void {
    this.#table.addRow(line);
  }

  /** The section of the sheet whose rows were just added. */
  endSheet(sheet: XmlElement): Block[] {
    const { body } = this;
    const tables = sheetBlocks(this.#table.cells, body.spend);
    const blocks = [
      tables,
      ...this.#extras.splice(0),
      body.blocksOf(child(sheet, "shapes")),
    ].flat();
    this.#table = this.#newTable();
    const { hidden = false } = body.styles.get(sheet.attributes["style-name"]).format;
    return sheetSection(sheet.attributes.name, hidden, blocks);
  }

  #newTable(): OdfTable<Content> {
    return new OdfTable((cell) => this.#readCell(cell), this.body.spend);
  }

  /** A cell holds its text as displayed. Scripts that write files may give only the value. */
  #readCell(cell: XmlElement): Content | undefined {
    const { body } = this;
    const lines = children(cell, "p");
    const [only, ...more] = lines[0]?.children ?? [];
    const isPlain = lines.length === 1 && typeof only === "string" && more.length === 0;
    const { text: shown, linked }: Content = isPlain
      ? { text: oneLine(only) }
      : cellContent(body.listOf(lines).take());
    const stored =
      lines.length > 0 ? "" : STORED_VALUES.map((name) => cell.attributes[name]).find(Boolean);
    const text = shown || oneLine(stored ?? "");
    for (const other of children(cell).filter(({ name }) => name !== "p")) {
      const blocks = body.blocksOf(other);
      this.#extras.push(other.name === "annotation" ? [cellNote(text, flatten(blocks))] : blocks);
    }
    const { bold, struck } = body.styles.get(cell.attributes["style-name"]).format;
    return text
      ? { text: struck && !text.includes("~~") ? `~~${text}~~` : text, linked, isBold: bold }
      : undefined;
  }
}
