import { zipSync } from "fflate";

type Parts = Record<string, string | Uint8Array>;

export const zip = (parts: Parts): Uint8Array =>
  zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, Buffer.from(part)])),
    { level: 1 },
  );

const RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Each is a type and a target. Their ids are r0, r1 and so on. */
export function relationships(...all: [type: string, target: string][]): string {
  const lines = all.map(([type, target], at) => {
    const mode = target.includes(":") ? ' TargetMode="External"' : "";
    return `<Relationship Id="r${at}" Type="${RELATIONSHIP}/${type}" Target="${target}"${mode}/>`;
  });
  return `<Relationships>${lines.join("")}</Relationships>`;
}

const ooxml = (main: string, parts: Parts): Uint8Array =>
  zip({ "_rels/.rels": relationships(["officeDocument", main]), ...parts });

export const docx = (body: string, parts: Parts = {}): Uint8Array =>
  ooxml("word/document.xml", {
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    ...parts,
  });

export const wordParagraph = (text: string, style?: string): string =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}<w:r><w:t>${text}</w:t></w:r></w:p>`;

/** One sheet. `after` follows its rows, and `settings` are the workbook's. */
export const xlsx = (
  rows: string,
  { after = "", settings = "", parts = {} as Parts } = {},
): Uint8Array =>
  ooxml("xl/workbook.xml", {
    "xl/workbook.xml": `<workbook>${settings}<sheets><sheet name="Data" r:id="r0"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(["worksheet", "sheet.xml"]),
    "xl/sheet.xml": `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
    ...parts,
  });

export function sheetRow(...values: (string | number)[]): string {
  const cells = values.map((value) =>
    typeof value === "number"
      ? `<c><v>${value}</v></c>`
      : `<c t="inlineStr"><is><t>${value}</t></is></c>`,
  );
  return `<row>${cells.join("")}</row>`;
}

export const shape = (placeholder: string, text: string): string =>
  `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${placeholder}"/></p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;

/** Each slide is its shapes. */
export const pptx = (slides: string[]): Uint8Array =>
  ooxml("ppt/presentation.xml", {
    "ppt/presentation.xml": `<p:presentation><p:sldIdLst>${slides.map((_, at) => `<p:sldId r:id="r${at}"/>`).join("")}</p:sldIdLst></p:presentation>`,
    // The parts are numbered against the order of the slides, as after moving them.
    "ppt/_rels/presentation.xml.rels": relationships(
      ...slides.map((_, at): [string, string] => ["slide", `slide${slides.length - at}.xml`]),
    ),
    ...Object.fromEntries(
      slides.map((shapes, at) => [
        `ppt/slide${slides.length - at}.xml`,
        `<p:sld><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`,
      ]),
    ),
  });

export const openDocument = (
  kind: "text" | "spreadsheet" | "presentation",
  body: string,
  parts: Parts = {},
): Uint8Array =>
  zip({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    "content.xml": `<office:document-content><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
    ...parts,
  });

/** Each chapter is the HTML of its body. */
export function epub(chapters: string[], parts: Parts = {}): Uint8Array {
  const items = chapters.map((_, at) => `<item id="c${at}" href="part%20${at}.xhtml"/>`);
  const spine = chapters.map((_, at) => `<itemref idref="c${at}"/>`);
  return zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": '<container><rootfile full-path="book/book.opf"/></container>',
    "book/book.opf": `<package><metadata><dc:title>Tides</dc:title></metadata><manifest>${items.reverse().join("")}</manifest><spine>${spine.join("")}</spine></package>`,
    ...Object.fromEntries(
      chapters.map((body, at) => [`book/part ${at}.xhtml`, `<html><body>${body}</body></html>`]),
    ),
    ...parts,
  });
}
