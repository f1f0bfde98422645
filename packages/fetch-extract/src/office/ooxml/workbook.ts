import type { Archive } from "../../archive/open-archive.js";
import { collapseSpaces } from "../../html/strings.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import {
  byAttribute,
  child,
  children,
  isTrue,
  textOf,
  valueAt,
  wholeNumber,
} from "../../xml/query.js";
import { inlineText, type Span } from "../spans.js";
import { builtInFormat, dayNumber, displayNumber } from "./number-format.js";
import { isOn, scriptSign } from "./properties.js";
import { partsOfType, type Relationships } from "./relationships.js";

interface CellStyle {
  code?: string;
  isBold: boolean;
  isStruck: boolean;
}

/** What the cells of every sheet refer to. */
export interface Workbook {
  strings: string[];
  styles: CellStyle[];
  is1904: boolean;
}

/** Excel writes the characters that XML forbids as `_x000D_`. */
const decode = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );

const tidy = (text: string): string => collapseSpaces(decode(text)).trim();

/** A string that may be in runs, without the guides to its pronunciation. */
export function richText(element: XmlElement | undefined): string {
  const spans = children(element, "r").map(
    (run): Span => ({
      text: decode(textOf(child(run, "t"))),
      script: scriptSign(valueAt(run, "rPr", "vertAlign")),
      struck: isOn(child(run, "rPr", "strike")),
    }),
  );
  const plain = tidy(textOf(child(element, "t")));
  return spans.length === 0 ? plain : plain + collapseSpaces(inlineText(spans).text);
}

function readStyles(root: XmlElement | undefined): CellStyle[] {
  const codes = byAttribute(children(child(root, "numFmts")), "numFmtId");
  const fonts = children(child(root, "fonts"));
  return children(child(root, "cellXfs")).map(({ attributes: { numFmtId, fontId } }) => ({
    code: codes.get(numFmtId)?.attributes.formatCode ?? builtInFormat(wholeNumber(numFmtId)),
    isBold: isOn(child(fonts[wholeNumber(fontId)], "b")) === true,
    isStruck: isOn(child(fonts[wholeNumber(fontId)], "strike")) === true,
  }));
}

export async function readWorkbook(
  archive: Archive,
  root: XmlElement,
  relationships: Relationships,
): Promise<Workbook> {
  const [stringsPart = "xl/sharedStrings.xml"] = partsOfType(relationships, "sharedStrings");
  const [stylesPart = "xl/styles.xml"] = partsOfType(relationships, "styles");
  const strings: string[] = [];
  await archive.optionalXml(
    stringsPart,
    (element) => element.name === "si" && strings.push(richText(element)) > 0,
  );
  const styles = readStyles(await archive.optionalXml(stylesPart));
  return { strings, styles, is1904: isTrue(child(root, "workbookPr")?.attributes.date1904) };
}

/** A cell as the sheet shows it. A formula that was never calculated is shown as written. */
export function cellText(
  cell: XmlElement,
  { strings, is1904 }: Workbook,
  code: string | undefined,
): string {
  const type = cell.attributes.t;
  if (type === "inlineStr" && child(cell, "is")) return richText(child(cell, "is"));
  const value = textOf(child(cell, "v"));
  if (value === "") {
    const formula = type === "str" ? "" : tidy(textOf(child(cell, "f")));
    return formula && `=${formula}`;
  }
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  if (type === "d" && code && dayNumber(value))
    return tidy(displayNumber(String(dayNumber(value)), code));
  return tidy(type && type !== "n" ? value : displayNumber(value, code, is1904));
}
