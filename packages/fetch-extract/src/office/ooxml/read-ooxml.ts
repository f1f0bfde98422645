import type { Page } from "@webfetch/core";
import { otherFile } from "../../archive/errors.js";
import type { Archive } from "../../archive/open-archive.js";
import { type Content, officePage } from "../office-page.js";
import { readDocx } from "./read-docx.js";
import { readPptx } from "./read-pptx.js";
import { partsOfType, relationshipsOf } from "./relationships.js";

const USUAL_PARTS = ["word/document.xml", "xl/workbook.xml", "ppt/presentation.xml"];

async function readContent(archive: Archive, main: string | undefined): Promise<Content> {
  if (!main) throw otherFile("a ZIP archive with no Office document or book in it");
  if (/(^|\/)workbook[^/]*\.xml$/i.test(main)) {
    const { readXlsx } = await import("./read-xlsx.js");
    return readXlsx(archive, main);
  }
  if (/(^|\/)presentation[^/]*\.xml$/i.test(main)) return readPptx(archive, main);
  if (main.endsWith(".bin")) throw otherFile("a binary Excel workbook (.xlsb)");
  if (main.startsWith("visio/")) throw otherFile("a Visio drawing");
  return readDocx(archive, main);
}

/** A Word, Excel or PowerPoint file. */
export async function readOoxml(archive: Archive, url: string): Promise<Page> {
  const relationships = await relationshipsOf(archive, "");
  const [main = USUAL_PARTS.find(archive.has)] = partsOfType(relationships, "officeDocument");
  const [properties = "docProps/core.xml"] = partsOfType(relationships, "core-properties");
  return officePage(url, await readContent(archive, main), await archive.optionalXml(properties));
}
