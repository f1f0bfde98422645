import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { needs } from "#test-support";
import { type Drawn, lines, row, writePdf } from "../../test/write-pdf.js";
import { extract } from "../index.js";

const read = (...pages: (Drawn[] | string)[]) => extract(writePdf(pages));
const tablesOf = async (page: Drawn[]) =>
  (await read(page)).blocks.filter(({ type }) => type === "table");

const LEFT = [
  "The northern route climbs through",
  "the pine forest and then crosses a",
  "wide scree slope below the summit",
  "ridge, which is often icy in spring.",
];
const RIGHT = [
  "The southern route follows the river",
  "as far as the old mill and then turns",
  "uphill through terraces of vines and",
  "olives to reach the same high ridge.",
];

describe("PDF", () => {
  it("gives text with page numbers, anchors and metadata, and leaves the caller's bytes alone", async () => {
    const info = "/Title (Field Guide) /Author (A. Walker) /CreationDate (D:20240305120000Z)";
    const bytes = writePdf(
      [lines(72, 72, ["This is page 1."]), lines(72, 72, ["This is page 2."])],
      info,
    );
    const page = await extract(bytes, { contentType: "application/octet-stream" });
    expect(page).toMatchObject({ title: "Field Guide", author: "A. Walker", date: "2024-03-05" });
    expect(page.markdown).toBe("[page 1]\n\nThis is page 1.\n\n[page 2]\n\nThis is page 2.");
    expect(page.blocks[1]?.anchors).toEqual(["page=2"]);
    expect(bytes.length).toBeGreaterThan(0);
  });

  it.each([
    ["column by column", [...lines(72, 140, LEFT), ...lines(320, 140, RIGHT)]],
    ["right column first", [...lines(320, 140, RIGHT), ...lines(72, 140, LEFT)]],
    [
      "line by line",
      LEFT.flatMap((text, index) => row(140 + index * 12, [72, 320], [text, RIGHT[index] ?? ""])),
    ],
  ])("reads two columns drawn %s in order", async (_, columns) => {
    const { text, title } = await read([
      [170, 100, "Two Ways Up the Same Mountain", 18],
      ...columns,
    ]);
    expect(text).toBe(`${title}\n\n${LEFT.join(" ")}\n\n${RIGHT.join(" ")}`);
    expect(title).toBe("Two Ways Up the Same Mountain");
  });

  it("keeps a wide table between two sets of columns whole", async () => {
    const edges = [72, 200, 330, 450];
    const { blocks } = await read([
      ...lines(72, 100, LEFT),
      ...lines(320, 100, RIGHT),
      ...row(180, edges, ["Route", "Hours", "Climb", "Huts"]),
      ...row(194, edges, ["North", "6", "1400", "2"]),
      ...lines(72, 240, RIGHT),
      ...lines(320, 240, LEFT),
    ]);
    expect(blocks.map(({ type }) => type)).toEqual([
      "paragraph",
      "paragraph",
      "table",
      "paragraph",
      "paragraph",
    ]);
  });

  it("drops running headers and page numbers, and mends the sentence that they cut", async () => {
    const bodies = [
      ["The valve opens when the pressure in the"],
      ["tank passes four bar. It then stays open."],
      ["It closes at two bar."],
    ];
    const { markdown, blocks } = await read(
      ...bodies.map((body, index): Drawn[] => [
        [72, 40, "Acme Valve Handbook"],
        ...lines(72, 90, body),
        [280, 760, `Page ${index + 1} of 3`],
      ]),
    );
    expect(markdown).toBe(
      "[page 1]\n\nThe valve opens when the pressure in the tank passes four bar.\n\n[page 2]\n\nIt then stays open.\n\n[page 3]\n\nIt closes at two bar.",
    );
    expect(blocks.filter(({ boilerplate }) => boilerplate)).toMatchObject([
      { text: "Acme Valve Handbook" },
    ]);
  });

  it("drops a header that ends in a Roman page number", async () => {
    const { text } = await read(
      ...["ii", "iii", "iv"].map((folio): Drawn[] => [
        ...row(40, [72, 520], ["Acme Valve Handbook", folio]),
        [72, 200, "Thanks to all."],
      ]),
    );
    expect(text).not.toContain("Acme");
  });

  it("joins hyphenated line ends, but not a compound", async () => {
    const { text } = await read(
      lines(72, 100, [
        "A low-power part reports its temper-",
        "ature once a minute when in the low-",
        "power state, and talks to any Wi-",
        "Fi network that it has been shown.",
      ]),
    );
    expect(text).toBe(
      "A low-power part reports its temperature once a minute when in the low-power state, and talks to any Wi-Fi network that it has been shown.",
    );
  });

  it("keeps a datasheet's values under their labels", async () => {
    const edges = [72, 220, 290, 360, 430];
    const tables = await tablesOf([
      [72, 80, "Table 1: Electrical characteristics"],
      ...row(100, edges, ["Parameter", "Min", "Typ", "Max", "Unit"], "bold"),
      ...row(116, edges, ["Supply voltage", "2.7", "3.3", "5.5", "V"]),
      ...lines(72, 132, ["Supply current with the", "outputs unloaded"]),
      ...row(132, edges.slice(2), ["1.2", "2.0", "mA"]),
      ...row(160, [72, 220, 430], ["Gain", "10", "V/V"]),
      [231.2, 156, "6", 7],
    ]);
    expect(tables).toMatchObject([
      {
        caption: "Table 1: Electrical characteristics",
        header: ["Parameter", "Min", "Typ", "Max", "Unit"],
        rows: [
          ["Supply voltage", "2.7", "3.3", "5.5", "V"],
          ["Supply current with the outputs unloaded", "", "1.2", "2.0", "mA"],
          ["Gain", "10^6", "", "", "V/V"],
        ],
      },
    ]);
  });

  it("reads a table that is drawn column by column", async () => {
    const tables = await tablesOf([
      ...lines(72, 100, ["Pin", "1", "2"]),
      ...lines(150, 100, ["Name", "GND", "VCC"]),
      ...lines(250, 100, ["Type", "Ground", "Power"]),
    ]);
    expect(tables).toMatchObject([
      {
        header: ["Pin", "Name", "Type"],
        rows: [
          ["1", "GND", "Ground"],
          ["2", "VCC", "Power"],
        ],
      },
    ]);
  });

  it("repeats a table's header on its next page", async () => {
    const edges = [72, 200];
    const { blocks } = await read(
      [...row(600, edges, ["Code", "Count"], "bold"), ...row(614, edges, ["E1", "5"])],
      [...row(100, edges, ["E2", "7"]), ...row(114, edges, ["E3", "9"])],
    );
    expect(blocks[1]).toMatchObject({
      header: ["Code", "Count"],
      rows: [
        ["E2", "7"],
        ["E3", "9"],
      ],
      pageNumber: 2,
    });
  });

  it("finds headings, lists and code", async () => {
    const { markdown, blocks } = await read([
      [72, 80, "1 Setup", 16],
      [72, 110, "1.1 Steps", 10, "bold"],
      ...lines(72, 130, [
        "Do these things before you first switch the machine on:",
        "• Unpack it.",
      ]),
      [90, 154, "• Keep the box."],
      [72, 180, "if ready:", 10, "mono"],
      [96, 192, "start()", 10, "mono"],
    ]);
    expect(markdown).toBe(
      "[page 1]\n\n# 1 Setup\n\n## 1.1 Steps\n\nDo these things before you first switch the machine on:\n\n- Unpack it.\n    - Keep the box.\n\n```\nif ready:\n    start()\n```",
    );
    expect(blocks.at(-1)?.path).toEqual(["1 Setup", "1.1 Steps"]);
  });

  it("reads a page that is set sideways", async () => {
    const { text } = await read(
      "BT /plain 10 Tf 0 1 -1 0 100 100 Tm (The first line of a landscape page and) Tj 0 -12 Td (the second line.) Tj ET",
    );
    expect(text).toBe("The first line of a landscape page and the second line.");
  });

  it("names a PDF with no text layer, and a damaged one", async () => {
    const scan = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q";
    await expect(read(scan)).rejects.toMatchObject({ code: "no_text_layer" });
    await expect(extract(Buffer.from("%PDF-1.7\nnothing more"))).rejects.toMatchObject({
      code: "unreadable",
    });
  });
});

const R_MANUAL = "/usr/share/R/doc/manual/R-intro.pdf";

needs("r-doc-pdf", existsSync(R_MANUAL))("a real manual", () => {
  it("keeps its sections, code and tables, without headers or the table of contents", async () => {
    const { title, markdown } = await extract(readFileSync(R_MANUAL));
    expect(title).toBe("An Introduction to R");
    expect(markdown).toContain("\n### 2.2 Vector arithmetic\n");
    expect(markdown).toContain("```\n> x <- c(10.4, 5.6, 3.1, 6.4, 21.7)\n```");
    expect(markdown).toContain("| negative binomial | nbinom | size, prob |");
    expect(markdown).not.toMatch(/^Chapter \d+: |Vector arithmetic …/m);
  });
});
