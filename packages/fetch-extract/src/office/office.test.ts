import { describe, expect, it } from "vitest";
import {
  docx,
  epub,
  openDocument,
  pptx,
  relationships,
  shape,
  sheetRow,
  wordParagraph,
  xlsx,
} from "../../test/write-archives.js";
import { extract } from "../index.js";

const markdown = async (file) => (await extract(file)).markdown;
const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;

describe("Word", () => {
  it.each([
    ["a word cut into runs", run("Spr", "<w:b/>") + run("ing", "<w:b/>"), "**Spring**"],
    [
      "a field's link",
      `${mark("begin")}<w:r><w:instrText>HYPERLINK "https://a.test/"</w:instrText></w:r>${mark("separate")}${run("Fees")}${mark("end")}`,
      "[Fees](https://a.test/)",
    ],
    [
      "the Symbol font",
      `${run("5 ")}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>${run("A")}`,
      "5 μA",
    ],
    [
      "a formula",
      "<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
      "$\\frac{1}{2}$",
    ],
    [
      "a ticked box",
      `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar></w:r>${mark("end")}${run("Insured")}`,
      "[x] Insured",
    ],
    [
      "moved text once",
      `<w:moveFrom>${run("Old")}</w:moveFrom><w:moveTo>${run("New")}</w:moveTo>`,
      "New",
    ],
    [
      "a text box once",
      `<w:r><mc:AlternateContent>${["Choice", "Fallback"].map((name) => `<mc:${name}><w:txbxContent>${wordParagraph("Boxed")}</w:txbxContent></mc:${name}>`).join("")}</mc:AlternateContent></w:r>`,
      "Boxed",
    ],
  ])("reads %s", async (_, runs, expected) => {
    expect(await markdown(docx(`<w:p>${runs}</w:p>`))).toBe(expected);
  });

  it("knows a heading by its style's name, whatever the language of its id", async () => {
    const styles =
      '<w:styles><w:style w:styleId="berschrift2"><w:name w:val="heading 2"/></w:style></w:styles>';
    expect(
      await markdown(docx(wordParagraph("Preise", "berschrift2"), { "word/styles.xml": styles })),
    ).toBe("## Preise");
  });

  it("joins a title that is typed on two lines", async () => {
    const file = docx(wordParagraph("Rules for", "Title") + wordParagraph("guests", "Title"));
    expect(await extract(file)).toMatchObject({
      title: "Rules for guests",
      markdown: "# Rules for guests",
    });
  });
});

describe("Excel", () => {
  const styled = (value, format, settings = "") => {
    const custom =
      typeof format === "string"
        ? `<numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts>`
        : "";
    const styles = `<styleSheet>${custom}<cellXfs><xf numFmtId="${custom ? 164 : format}"/></cellXfs></styleSheet>`;
    return xlsx(sheetRow(value), { settings, parts: { "xl/styles.xml": styles } });
  };

  it.each([
    [45720, 14, "2025-03-04"],
    [45720.75, 22, "2025-03-04 18:00"],
    [45720, "dd/mm/yyyy", "04/03/2025"],
    [0.1 + 0.2, 0, "0.3"],
    [0.5, 9, "50%"],
    [1234567, "0.0,,&quot; M&quot;", "1.2 M"],
    [5, "[[[", "5"],
  ])("shows %s in the format %s as %s", async (value, format, shown) => {
    expect(await markdown(styled(value, format))).toBe(`## Data\n\n${shown}`);
  });

  it("counts days from 1904 where the workbook does", async () => {
    expect(await markdown(styled(44258, 14, '<workbookPr date1904="1"/>'))).toContain("2025-03-04");
  });

  it("shows a formula that was never calculated", async () => {
    expect(await markdown(xlsx("<row><c><f>SUM(A2:A3)</f></c></row>"))).toContain("=SUM(A2:A3)");
  });

  it("takes the header from where the sheet's table says it is", async () => {
    const rows =
      sheetRow("Sent by", "the office") + sheetRow("Quay", "Keeper") + sheetRow("North", "Ane");
    const parts = {
      "xl/_rels/sheet.xml.rels": relationships(["table", "table.xml"]),
      "xl/table.xml": '<table ref="A2:B3"/>',
    };
    const { blocks } = await extract(xlsx(rows, { parts }));
    expect(blocks[1]).toMatchObject({ caption: "Sent by the office", header: ["Quay", "Keeper"] });
  });

  it("pays nothing for the space before a far cell, or for a merge of the whole sheet", async () => {
    const rows = `${sheetRow("Near")}<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>`;
    const after = '<mergeCells><mergeCell ref="A1:XFD1048575"/></mergeCells>';
    expect(await markdown(xlsx(rows, { after }))).toMatch(/^## Data.{0,40}Near.{0,40}7.{0,9}$/s);
  });
});

it("orders slides as the presentation does, without their numbers and footers", async () => {
  const file = pptx([
    shape("title", "First") + shape("sldNum", "1"),
    shape("ftr", "Draft") + shape("body", "Last"),
  ]);
  expect(await markdown(file)).toBe("## Slide 1: First\n\n## Slide 2\n\n- Last");
});

it("repeats an OpenDocument cell, and skips a million empty rows", async () => {
  const row = (cell, repeats = 1) =>
    `<table:table-row table:number-rows-repeated="${repeats}">${cell}</table:table-row>`;
  const cell = (text, repeats) =>
    `<table:table-cell table:number-columns-repeated="${repeats}">${text}</table:table-cell>`;
  const rows = row(cell("<text:p>7</text:p>", 2), 2) + row(cell("", 16384), 1_048_000);
  const { blocks } = await extract(
    openDocument("spreadsheet", `<table:table>${rows}</table:table>`),
  );
  expect(blocks[1].rows).toEqual([
    ["7", "7"],
    ["7", "7"],
  ]);
});

it("reads a book in the order of its spine, a section a chapter", async () => {
  const file = epub([
    '<h1>Spring</h1><p>See <a href="part%201.xhtml">neaps</a>.</p>',
    "<p>Weak tides.</p>",
  ]);
  expect(await markdown(file)).toBe("# Spring\n\nSee neaps.\n\n# Part 2\n\nWeak tides.");
});
