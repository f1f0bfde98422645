import type { Block } from "@webfetch/core";
import { damaged } from "../../archive/errors.js";
import type { Archive } from "../../archive/open-archive.js";
import type { Cell } from "../../grid/place-cells.js";
import { sheetBlocks } from "../../grid/sheet-blocks.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, descendants, textOf, wholeNumber } from "../../xml/query.js";
import type { Content } from "../office-page.js";
import { cellNote, sheetSection } from "../sections.js";
import { webAddress } from "../spans.js";
import { partsOfType, relationshipsOf } from "./relationships.js";
import { shapeBlocks } from "./shapes.js";
import { cellText, readWorkbook, richText, type Workbook } from "./workbook.js";

/** What Excel puts before a thread of comments, for its older versions. */
const THREAD_NOTICE = /^\[[^\]]+\][^[]{0,400}?linkid=870924\s*/;

type Place = Pick<Cell, "row" | "column">;

/** `B3` as a row and a column from 0. */
function placeOf(address = ""): Place | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d{1,9})/.exec(address) ?? [];
  if (!letters) return undefined;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits) - 1, column: column - 1 };
}

const withLink = (text: string, url: string | undefined): string | undefined =>
  url && url !== text ? `[${text}](${url})` : undefined;

function readRow(line: XmlElement, row: number, workbook: Workbook): Cell[] {
  const cells: Cell[] = [];
  let column = -1;
  for (const cell of children(line, "c")) {
    column = placeOf(cell.attributes.r)?.column ?? column + 1;
    const { code, isBold, isStruck } = workbook.styles[wholeNumber(cell.attributes.s)] ?? {};
    const shown = cellText(cell, workbook, code);
    if (!shown) continue;
    const url = webAddress(/^HYPERLINK\("([^"]+)"[,)]/.exec(textOf(child(cell, "f")))?.[1]);
    const text = isStruck && !shown.includes("~~") ? `~~${shown}~~` : shown;
    cells.push({ text, linked: withLink(text, url), row, column, height: 1, width: 1, isBold });
  }
  return cells;
}

async function readSheet(archive: Archive, name: string, workbook: Workbook): Promise<Block[]> {
  const relationships = await relationshipsOf(archive, name);
  const rows = new Map<number | undefined, Cell[]>();
  let row = -1;
  const sheet = await archive.xml(name, (line, parent) => {
    if (parent.name !== "sheetData") return false;
    row = (wholeNumber(line.attributes.r) || row + 2) - 1;
    const cells = readRow(line, row, workbook);
    if (cells.length > 0) rows.set(row, rows.get(row)?.concat(cells) ?? cells);
    return true;
  });
  const cellAt = (address: string | undefined): Cell | undefined => {
    const place = placeOf(address);
    return rows.get(place?.row)?.find(({ column }) => column === place?.column);
  };
  for (const { attributes } of children(child(sheet, "mergeCells"))) {
    const [cell, end] = [cellAt(attributes.ref), placeOf(attributes.ref?.split(":")[1])];
    if (!cell || !end) continue;
    cell.height = Math.max(1, end.row - cell.row + 1);
    cell.width = Math.max(1, end.column - cell.column + 1);
  }
  const ranges = [child(sheet, "autoFilter")];
  for (const part of partsOfType(relationships, "table"))
    ranges.push(await archive.optionalXml(part));
  for (const range of ranges) {
    const corner = range?.attributes.headerRowCount !== "0" && cellAt(range?.attributes.ref);
    if (corner) corner.isHeader = true;
  }
  const extras: Block[][] = [];
  for (const part of partsOfType(relationships, "comments")) {
    const notes = descendants(await archive.optionalXml(part), "comment");
    extras.push(
      notes.map((note) =>
        cellNote(
          cellAt(note.attributes.ref)?.text ?? "",
          richText(child(note, "text")).replace(THREAD_NOTICE, ""),
        ),
      ),
    );
  }
  for (const { attributes } of children(child(sheet, "hyperlinks"))) {
    const cell = cellAt(attributes.ref);
    if (cell) cell.linked = withLink(cell.text, relationships.get(attributes["r:id"])?.url);
  }
  for (const part of partsOfType(relationships, "drawing")) {
    // A chart's figures are in the sheets already.
    const drawing = {
      archive,
      relationships: await relationshipsOf(archive, part),
      takeEmbedded: () => [],
    };
    extras.push(shapeBlocks(await archive.optionalXml(part), drawing, false));
  }
  return [sheetBlocks([...rows.values()].flat(), archive.spend), ...extras].flat();
}

export async function readXlsx(archive: Archive, main: string): Promise<Content> {
  const relationships = await relationshipsOf(archive, main);
  const root = await archive.xml(main);
  const workbook = await readWorkbook(archive, root, relationships);
  const sections: Block[][] = [];
  for (const { attributes } of children(child(root, "sheets"))) {
    const name = relationships.get(attributes["r:id"])?.part;
    // A module of macros is listed as a sheet, and has no part.
    if (attributes["r:id"] === "") continue;
    if (!name) throw damaged("one of its sheets is missing");
    const isHidden = /hidden/i.test(attributes.state ?? "");
    sections.push(
      sheetSection(attributes.name, isHidden, await readSheet(archive, name, workbook)),
    );
  }
  return { blocks: sections.flat() };
}
