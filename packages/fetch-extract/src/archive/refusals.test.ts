import { expect, it } from "vitest";
import { runNode, tempFolder } from "#test-support";
import { libreOfficeFile, reader, site } from "../../test/readers.js";
import { docx, epub, openDocument, wordParagraph, xlsx, zip } from "../../test/write-archives.js";
import { extract } from "../index.js";

const MEGABYTE = 1024 * 1024;
const refusal = (code, words) => ({ code, message: expect.stringContaining(words) });

/** The start of Office's old container, and the name of one of its streams. */
const compoundFile = (stream) =>
  Buffer.concat([
    Buffer.from("d0cf11e0a1b11ae1", "hex"),
    Buffer.alloc(2000),
    Buffer.from(`${stream}\0`, "utf16le"),
  ]);

/** Changes the size that the ZIP's directory declares for its last entry. */
function declaring(size, file) {
  const bytes = Buffer.from(file);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

it.each([
  ["a.doc", compoundFile("WordDocument"), "unsupported_type", "old binary Office format"],
  ["download", compoundFile("Workbook"), "unsupported_type", "old binary Office format"],
  ["a.docx", compoundFile("EncryptedPackage"), "unreadable", "protected by a password"],
  [
    "a.odt",
    openDocument("text", "", { "META-INF/manifest.xml": "<m><encryption-data/></m>" }),
    "unreadable",
    "protected by a password",
  ],
  [
    "a.epub",
    epub(["x"], {
      "META-INF/encryption.xml": '<e><CipherReference URI="book/part%200.xhtml"/></e>',
    }),
    "unreadable",
    "protected by DRM",
  ],
  ["a.docx", libreOfficeFile("handbook.docx").subarray(0, 5000), "unreadable", "cut short"],
  ["a.docx", docx("<w:sdt>".repeat(100_000)), "unreadable", "nested"],
  ["a.xlsx", zip({ "notes.txt": "Hello" }), "unsupported_type", "no Office document"],
  ["a.zip", zip({ "notes.txt": "Hello" }), "unsupported_type", "a ZIP archive"],
])("names why %s can't be read (%#)", async (url, file, code, words) => {
  await expect(extract(file, { url })).rejects.toMatchObject(refusal(code, words));
});

it("reads a book in which only a font is scrambled", async () => {
  const parts = { "META-INF/encryption.xml": '<e><CipherReference URI="book/serif.otf"/></e>' };
  expect((await extract(epub(["<p>Open.</p>"], parts))).text).toContain("Open.");
});

it("has adjustable limits on the size sent and unpacked, which pictures don't count towards", async () => {
  const file = docx(wordParagraph("Tide. ".repeat(20_000)), {
    "word/media/a.bmp": Buffer.alloc(MEGABYTE),
  });
  const url = `${(await site({ "/a.docx": file })).url}/a.docx`;
  const read = (limits) => reader(limits).read(url);
  await expect(read({ maxUnpackedBytes: 100_000 })).rejects.toMatchObject({
    code: "too_large",
    hint: expect.stringContaining("WEBFETCH_MAX_UNPACKED_MB"),
  });
  await expect(read({ maxArchiveBytes: 1200 })).rejects.toMatchObject({
    code: "too_large",
    hint: expect.stringContaining("WEBFETCH_MAX_ARCHIVE_MB"),
  });
  expect((await read({ maxUnpackedBytes: 200_000 })).page.blocks).toHaveLength(1);
});

it("refuses files that would fill memory, within a small heap", async () => {
  const spaces = docx(" ".repeat(4 * MEGABYTE));
  const files = {
    declared: declaring(4000 * MEGABYTE, spaces),
    understated: declaring(1000, spaces),
    cells: openDocument(
      "spreadsheet",
      '<table:table><table:table-row table:number-rows-repeated="1048576"><table:table-cell table:number-columns-repeated="16384"><text:p>x</text:p></table:table-cell></table:table-row></table:table>',
    ),
    spaces: openDocument("text", '<text:p><text:s text:c="2000000000"/></text:p>'),
    strings: xlsx('<row><c t="s"><v>0</v></c></row>'.repeat(10_000), {
      parts: { "xl/sharedStrings.xml": `<sst><si><t>${"tide".repeat(100_000)}</t></si></sst>` },
    }),
  };
  const script = `
    import { readFileSync } from "node:fs";
    import { extract } from "${new URL("../../dist/index.js", import.meta.url)}";
    for (const name of process.argv.slice(1))
      await extract(readFileSync(name)).catch(({ code }) => console.log(name, code));`;
  const names = Object.keys(files);
  const { stdout } = await runNode(
    ["--max-old-space-size=96", "--input-type=module", "-e", script, ...names],
    { cwd: tempFolder(files) },
  );
  expect(stdout).toBe(names.map((name) => `${name} too_large\n`).join(""));
});
