import type { Block, Page } from "@webfetch/core";
import { locked, otherFile } from "../../archive/errors.js";
import type { Archive } from "../../archive/open-archive.js";
import { htmlBlocks } from "../../html/read-html.js";
import type { XmlElement } from "../../xml/parse-xml.js";
import { child, children, descendants, toHtml } from "../../xml/query.js";
import { BlockList, flatten } from "../block-list.js";
import { type Content, marginBlocks, officePage } from "../office-page.js";
import { type Slide, slideSection } from "../sections.js";
import { OdfBody } from "./odf-body.js";
import { OdfSheets } from "./odf-sheets.js";
import { OdfStyles } from "./odf-styles.js";

/** A formula as TeX, or a chart as the table of its figures. */
function objectBlocks(root: XmlElement, body: OdfBody): Block[] {
  if (root.name === "math") return htmlBlocks(toHtml(root), { isFragment: true });
  const chart = child(root, "body", "chart", "chart");
  const titles = descendants(chart, "title")
    .map((title) => flatten(body.blocksOf(title)))
    .join("; ");
  const blocks = body.listOf(children(chart, "table")).take();
  for (const block of blocks)
    if (block.type === "table") block.caption = titles ? `Chart: ${titles}` : "Chart";
  return blocks;
}

function readSlide(page: XmlElement, number: number, body: OdfBody): Slide {
  const shapes = children(page);
  const title = shapes.find(({ attributes }) => attributes.class === "title");
  return {
    number,
    title: flatten(body.blocksOf(title)),
    isHidden: body.styles.get(page.attributes["style-name"]).format.hidden === true,
    body: body.listOf(shapes.filter((shape) => shape !== title)).take(),
    notes: body.blocksOf(child(page, "notes")),
  };
}

async function readContent(
  archive: Archive,
  body: OdfBody,
  isSpreadsheet: boolean,
): Promise<Content> {
  const list = new BlockList(archive.spend);
  const sheets = new OdfSheets(body);
  const sections: Block[][] = [];
  const slides: Slide[] = [];
  const root = await archive.xml("content.xml", (element, parent) => {
    const { name } = element;
    if (name === "automatic-styles") body.styles.add(element);
    else if (isSpreadsheet && name === "table-row") sheets.addRow(element);
    else if (parent.name === "spreadsheet" && name === "table")
      sections.push(sheets.endSheet(element));
    else if (/^(presentation|drawing)$/.test(parent.name) && name === "page")
      slides.push(readSlide(element, slides.length + 1, body));
    else if (parent.name === "text" && parent.prefix !== "text") body.read(element, list);
    else return false;
    return true;
  });
  if (!child(root, "body")) throw otherFile("a ZIP archive with no Office document or book in it");
  return {
    title: list.title || slides[0]?.title,
    blocks: [list.take(), ...sections, ...slides.map(slideSection)].flat(),
  };
}

/** An OpenDocument text, spreadsheet or presentation. */
export async function readOpenDocument(archive: Archive, url: string): Promise<Page> {
  const manifest = await archive.optionalXml("META-INF/manifest.xml");
  if (descendants(manifest, "encryption-data").length > 0) throw locked("a password");
  const type = archive.has("mimetype") ? await archive.text("mimetype") : "";
  const isSpreadsheet = type
    ? type.includes("spreadsheet")
    : /<(\w+:)?spreadsheet[\s>]/.test(await archive.text("content.xml"));
  const shared = await archive.optionalXml("styles.xml");
  const styles = new OdfStyles();
  styles.add(child(shared, "styles"));
  const body = new OdfBody(styles, new Map(), archive.spend);
  // A spreadsheet's charts only repeat its cells.
  for (const name of isSpreadsheet ? [] : archive.names) {
    const folder = /^([^/]+)\/content\.xml$/.exec(name)?.[1];
    if (folder) body.objects.set(folder, objectBlocks(await archive.xml(name), body));
  }
  const { title, blocks } = await readContent(archive, body, isSpreadsheet);
  const margins = type.includes(".text")
    ? descendants(child(shared, "master-styles"), "header", "footer")
    : [];
  const content = { title, blocks: [...marginBlocks(body.listOf(margins).take()), ...blocks] };
  return officePage(url, content, child(await archive.optionalXml("meta.xml"), "meta"));
}
