import type { Block } from "@webfetch/core";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, descendants, isTrue, textOf, wholeNumber } from "../../xml/query.js";
import { BlockList, picture, type Role } from "../block-list.js";
import { documentTable, type RichCell } from "../document-table.js";
import { countItem, MAX_LIST_DEPTH, spellNumber } from "../list-numbers.js";
import { isMonospaced, type Span } from "../spans.js";
import type { Part } from "./embedded.js";
import { formulaText } from "./formula.js";

const NUMBER_STYLES = Object.entries({ alphaLc: "a", alphaUc: "A", romanLc: "i", romanUc: "I" });
/** Placeholders that repeat on every slide, and the picture of the slide in its notes. */
const FURNITURE = /^(sldNum|dt|ftr|hdr|sldImg)$/;

/** The type of the layout's place that a shape fills; nothing for a free shape. */
export function placeholderOf(shape: XmlElement): string | undefined {
  const placeholder = child(shape, "nvSpPr", "nvPr", "ph");
  return placeholder && (placeholder.attributes.type ?? "body");
}

function spansOf(element: XmlElement, part: Part): Span[] {
  if (element.name === "br") return [{ text: "\n" }];
  if (element.name === "oMath") return [{ text: formulaText(element) }];
  if (element.name === "Fallback") return [];
  if (element.name !== "r" && element.name !== "fld")
    return children(element).flatMap((inner) => spansOf(inner, part));
  const properties = child(element, "rPr");
  const { b, i, strike = "noStrike", baseline } = properties?.attributes ?? {};
  return [
    {
      text: textOf(child(element, "t")),
      bold: isTrue(b),
      italic: isTrue(i),
      struck: strike !== "noStrike",
      code: isMonospaced(child(properties, "latin")?.attributes.typeface),
      script: /^[1-9]/.test(baseline ?? "") ? "^" : baseline?.startsWith("-") ? "_" : "",
      href: part.relationships.get(child(properties, "hlinkClick")?.attributes["r:id"])?.url,
    },
  ];
}

function listRole(
  properties: XmlElement | undefined,
  counts: (number | undefined)[],
  hasBullets: boolean,
): Role {
  const depth = Math.min(wholeNumber(properties?.attributes.lvl), MAX_LIST_DEPTH);
  const numbering = child(properties, "buAutoNum")?.attributes;
  if (!numbering) {
    counts.length = Math.min(counts.length, depth);
    const isItem =
      child(properties, "buChar") ||
      child(properties, "buBlip") ||
      (hasBullets && !child(properties, "buNone"));
    return isItem ? { depth } : {};
  }
  const { type = "", startAt } = numbering;
  const style = NUMBER_STYLES.find(([name]) => type.startsWith(name))?.[1];
  const number = spellNumber(countItem(counts, depth, wholeNumber(startAt, 1)), style);
  return { depth, label: number + (type.includes("Paren") ? ")" : ".") };
}

/** The text of a shape or a cell. `hasBullets` is for a place whose paragraphs have them unasked. */
export function shapeText(
  shape: XmlElement | undefined,
  part: Part,
  hasBullets = false,
): BlockList {
  const list = new BlockList(part.archive.spend);
  const counts: number[] = [];
  for (const line of children(child(shape, "txBody"), "p")) {
    const spans = spansOf(line, part);
    const isBlank = spans.every(({ text }) => !text.trim());
    if (!isBlank) list.paragraph(spans, listRole(child(line, "pPr"), counts, hasBullets));
  }
  return list;
}

function tableBlocks(table: XmlElement, part: Part): Block[] {
  const cells = children(table, "tr").flatMap((line, row) =>
    children(line, "tc").flatMap((cell, column): RichCell[] => {
      const { gridSpan, rowSpan, hMerge, vMerge } = cell.attributes;
      if (isTrue(hMerge) || isTrue(vMerge)) return [];
      const list = shapeText(cell, part);
      const [width, height] = [wholeNumber(gridSpan, 1), wholeNumber(rowSpan, 1)];
      return [{ row, column, width, height, isBold: list.isBold, blocks: list.take() }];
    }),
  );
  const hasHeader = isTrue(child(table, "tblPr")?.attributes.firstRow);
  return documentTable(cells, Number(hasHeader), part.archive.spend);
}

/** The shapes of a slide or a sheet, in the order in which a screen reader takes them. */
export function shapeBlocks(
  parent: XmlElement | undefined,
  part: Part,
  hasBullets: boolean,
): Block[] {
  return children(parent).flatMap((shape) => {
    const { name, attributes } = shape;
    const properties = child(children(shape)[0], "cNvPr")?.attributes;
    if (name === "Fallback" || isTrue(properties?.hidden)) return [];
    if (name === "pic") return picture(properties?.descr);
    if (name === "tbl") return tableBlocks(shape, part);
    if (name === "chart" || name === "relIds")
      return part.takeEmbedded(attributes["r:id"] ?? attributes["r:dm"]);
    if (name !== "sp") return shapeBlocks(shape, part, hasBullets);
    const placeholder = placeholderOf(shape) ?? "";
    if (FURNITURE.test(placeholder)) return [];
    const blocks = shapeText(shape, part, hasBullets && /^(body|obj)$/.test(placeholder)).take();
    const link = part.relationships.get(
      descendants(child(shape, "nvSpPr"), "hlinkClick")[0]?.attributes["r:id"],
    )?.url;
    const [first] = blocks;
    if (link && first?.type === "paragraph") first.markdown = `[${first.text}](${link})`;
    return blocks;
  });
}
