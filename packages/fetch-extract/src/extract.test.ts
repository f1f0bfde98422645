import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { article, shell, WALL } from "../test/readers.js";
import { extract } from "./index.js";

describe("extract", () => {
  it.each([
    ["application/json", '{\n  "html": "<p>a &amp; b</p>",\n\n  "n": 1\n}\n'],
    ["text/html", '{"html": "<b>JSON under the wrong label</b>"}'],
    ["text/plain", "<html><body>shown as source</body></html>"],
    ["text/markdown", "Title\n===\n\n* Vec<T> \\_ <b>x</b>\n"],
    ["text/x-c", "#include <stdio.h>\n\n\n\tint a = b<c>d;\n"],
    ["video/mp2t", "const list: Array<string> = [];\n"],
    ["application/xml", '<?xml version="1.0"?>\n<project><name>a</name></project>'],
    [undefined, "# a comment\nx = a<b and c>d\n"],
  ])("passes text labelled %s unchanged", async (contentType, source) => {
    expect((await extract(Buffer.from(source), { contentType })).markdown).toBe(source);
  });

  it.each([
    [{ contentType: "application/xhtml+xml" }, ""],
    [{ contentType: "application/xml" }, '<?xml version="1.0"?>\n'],
    [{ contentType: "application/octet-stream" }, ""],
    [{ url: "file:///saved/PAGE.HTM" }, "Saved on Monday "],
    [{}, "\ufeff\n <!-- saved -->"],
  ])("reads HTML with the labels %j", async (labels, prefix) => {
    const page = await extract(prefix + article("Spring tides are highest."), labels);
    expect(page.title).toBe("Tides");
    expect(page.markdown).toContain("# Tides\n\nSpring tides are highest.");
  });

  it("knows Markdown by its extension, or by its look when there is no label", async () => {
    const source = '<p align="center">Logo</p>\n\n# Tool\n\nSee [docs](d.md).\n';
    for (const labels of [
      {},
      { url: "file:///README.MD" },
      { url: "https://a.test/x.md?raw", contentType: "text/plain" },
    ]) {
      expect((await extract(source, labels)).text).toBe("Logo\n\nTool\n\nSee docs.");
    }
    expect((await extract(source, { url: "file:///notes.TXT" })).text).toBe(source);
  });

  it.each([
    ["a ZIP", Buffer.from("504b0304140000000800", "hex")],
    ["an image", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
    ["a compressed archive", gzipSync("text")],
    ["binary data", Buffer.from(Array.from({ length: 600 }, (_, index) => (index * 37) % 256))],
  ])("refuses %s by name, whatever its label", async (name, bytes) => {
    await expect(extract(bytes, { contentType: "text/html" })).rejects.toMatchObject({
      code: "unsupported_type",
      message: expect.stringContaining(name),
    });
  });

  it("reads a file saved with a byte order mark and CRLF like a clean one", async () => {
    for (const url of ["file:///a.md", "file:///a.txt"]) {
      const clean = "---\ntitle: Café\n---\n# One\n\nTwo\nlines.\n";
      const saved = Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`, "utf16le");
      expect({ ...(await extract(saved, { url })) }).toEqual({
        ...(await extract(clean, { url })),
      });
    }
  });

  it("removes terminal codes from text", async () => {
    expect(
      (await extract("\x1b[31mred\x1b[0m\x07 \u202eok\x9b", { contentType: "text/plain" })).text,
    ).toBe("red ok");
  });

  it("splits plain text at blank lines and gives any of it back exactly", async () => {
    expect((await extract("a\nb\n\n\n  c\n")).blocks).toMatchObject([
      { text: "a\nb\n" },
      { text: "  c\n" },
    ]);
    const source = fc
      .string({ unit: fc.constantFrom("\n", " ", "\t", "a", "<", "é") })
      .filter((text) => text.trim() !== "");
    const check = async (text: string) =>
      (await extract(text, { contentType: "text/plain" })).markdown === text;
    await fc.assert(fc.asyncProperty(source, check), { seed: 3, numRuns: 500 });
  });

  it("rejects a wall or a shell, unless it is the user's own file", async () => {
    await expect(extract(WALL)).rejects.toMatchObject({ code: "blocked" });
    await expect(extract(shell("start()"))).rejects.toMatchObject({ code: "needs_javascript" });
    expect((await extract(WALL, { url: "file:///wall.html" })).title).toBe("Just a moment...");
  });

  it("leaves out the menu unless the whole page is asked for", async () => {
    const html = `${article("Neap tides are lowest.")}<footer><nav><a href="/a">Imprint</a></nav></footer>`;
    expect((await extract(html)).text).not.toContain("Imprint");
    expect((await extract(html, { wholePage: true })).text).toContain("Imprint");
  });

  it("names input that is no document", async () => {
    await expect(extract(null as never)).rejects.toMatchObject({ code: "invalid_argument" });
  });
});
