import type { Block } from "@webfetch/core";
import type { Archive } from "../../archive/open-archive.js";
import { paragraph } from "../../document/join-parts.js";
import { type Cell, placeCells } from "../../grid/place-cells.js";
import { tableBlock } from "../../grid/table-block.js";
import { htmlBlocks } from "../../html/read-html.js";
import { oneLine } from "../../html/strings.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, descendants, textOf, wholeNumber } from "../../xml/query.js";
import { type Relationships, relationshipsOf } from "./relationships.js";

/** A part with what it refers to. */
export interface Part {
  archive: Archive;
  relationships: Relationships;
  /** The chart, diagram or piece of HTML with this id. Each is given once. */
  takeEmbedded(id: string | undefined): Block[];
}

function words(element: XmlElement | undefined): string {
  const lines = descendants(element, "p").map((line) =>
    descendants(line, "t").map(textOf).join(""),
  );
  return oneLine([...lines, ...descendants(element, "v").map(textOf)].join(" "));
}

/** The figures that a chart keeps of its source: a row a category, and a column a series. */
async function chartBlocks(root: XmlElement | undefined, { spend }: Archive): Promise<Block[]> {
  const { displayNumber } = await import("./number-format.js");
  const cells: Cell[] = [];
  const put = (text: string, row: number, column: number): void => {
    if (text) cells.push({ text, row, column, height: 1, width: 1 });
  };
  let [column, lastLabels] = [0, ""];
  const putPoints = (source: XmlElement | undefined): void => {
    const code = textOf(descendants(source, "formatCode")[0]);
    // Of several levels of categories, the first names each point.
    for (const point of descendants(descendants(source, "lvl")[0] ?? source, "pt")) {
      const value = textOf(child(point, "v"));
      put(
        oneLine(code ? displayNumber(value, code) : value),
        wholeNumber(point.attributes.idx) + 1,
        column,
      );
    }
    column++;
  };
  for (const series of descendants(root, "ser")) {
    const labels = child(series, "cat") ?? child(series, "xVal");
    if (words(labels) !== lastLabels) putPoints(labels);
    lastLabels = words(labels);
    put(words(child(series, "tx")) || "Value", 0, column);
    putPoints(child(series, "val") ?? child(series, "yVal"));
  }
  const titles = descendants(root, "title").map(words).filter(Boolean).join("; ");
  const caption = titles ? `Chart: ${titles}` : "Chart";
  const rows = placeCells(cells, spend);
  if (rows.length > 1) return [tableBlock(rows, 1, caption)];
  return titles ? [paragraph(caption)] : [];
}

function diagramBlocks(root: XmlElement | undefined): Block[] {
  const texts = children(child(root, "ptLst")).map((point) => words(child(point, "t")));
  return texts.filter(Boolean).map((text) => ({ type: "item", depth: 0, text, path: [] }));
}

async function embeddedBlocks(archive: Archive, type: string, name: string): Promise<Block[]> {
  if (type === "chart") return chartBlocks(await archive.xml(name), archive);
  if (type === "diagramData") return diagramBlocks(await archive.xml(name));
  if (!/^af?Chunk$/i.test(type)) return [];
  if (/\.(x?html?|txt)$/i.test(name))
    return htmlBlocks(await archive.text(name), { isFragment: true });
  return [paragraph("[An embedded document is left out here.]")];
}

/** Reads what a part refers to ahead of the part itself, which is parsed without a pause. */
export async function openPart(archive: Archive, name: string): Promise<Part> {
  const relationships = await relationshipsOf(archive, name);
  const embedded = new Map<string | undefined, Block[]>();
  for (const [id, { type, part }] of relationships)
    if (part && archive.has(part)) embedded.set(id, await embeddedBlocks(archive, type, part));
  return { archive, relationships, takeEmbedded: (id) => embedded.get(id)?.splice(0) ?? [] };
}
