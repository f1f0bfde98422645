import { describe, expect, it } from "vitest";
import {
  type Extras,
  lines,
  mappedFont,
  type PageContent,
  row,
  SCAN,
  utf16,
  writePdf,
} from "../../../test/write-pdf.js";
import { extract } from "../../index.js";

const read = (page: PageContent, extras?: Extras) =>
  extract(writePdf([page], "", extras), { url: "https://example.org/docs/a.pdf" });

/** Right-to-left words as they are seen from the left. */
const seen = (text: string) => [...text].reverse();

const cjkFont = (name: string, encoding: string, ordering: string): Extras => ({
  fonts: `/cjk << /Type /Font /Subtype /Type0 /BaseFont /${name} /Encoding /${encoding} /DescendantFonts [<<
    /Type /Font /Subtype /CIDFontType0 /BaseFont /${name} /DW 1000
    /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /${name} /Flags 6 /Ascent 880 /Descent -120 /FontBBox [0 -120 1000 880] >> >>] >>`,
});
const cjk = (x: number, y: number, text: string) =>
  `BT /cjk 12 Tf ${x} ${792 - y} Td <${utf16(text)}> Tj ET`;

describe("a PDF's annotations", () => {
  it("give a form's entries beside their labels, but no password", async () => {
    const field = (y: number, entries: string, [left, right] = [170, 400]) =>
      `<< /Type /Annot /Subtype /Widget /T (f${y}) /Rect [${left} ${788 - y} ${right} ${803 - y}] ${entries} >>`;
    const objects = {
      name: field(100, `/FT /Tx /V <feff${utf16("Åsa Lindqvist")}>`),
      plan: field(130, "/FT /Ch /Ff 131072 /Opt [[(m) (Monthly)] [(y) (Yearly)]] /V (y)"),
      pin: field(160, "/FT /Tx /Ff 8192 /V (4711)"),
      yes: field(190, "/FT /Btn /V /Yes /AS /Yes", [72, 84]),
      no: field(220, "/FT /Btn /V /Off /AS /Off", [72, 84]),
    };
    const fields = "@name @plan @pin @yes @no";
    const { text } = await read(
      [
        ...row(100, [72, 172], ["Member", "________________"]),
        [72, 130, "Billing"],
        [72, 160, "Door code"],
        [88, 190, "Send the newsletter"],
        [88, 220, "Share my address"],
      ],
      { objects, catalog: `/AcroForm << /Fields [${fields}] >>`, annotations: { 1: fields } },
    );
    expect(text).toMatch(/Member\sÅsa Lindqvist\n+Billing\sYearly\n/);
    expect(text).toMatch(/\[x\] Send the newsletter\s+\[ \] Share my address/);
    expect(text).not.toContain("4711");
  });

  it("mend an address that a line's end broke", async () => {
    const link = (box: string) =>
      `<< /Subtype /Link /Rect [${box}] /A << /S /URI /URI (https://Tides.example.org/north) >> >>`;
    const { markdown } = await read(
      lines(72, 100, ["The tables are at https://Tides.", "example.org/north for now."]),
      { annotations: { 1: link("148 689 212 701") + link("72 677 152 688") } },
    );
    expect(markdown).toBe("[page 1]\n\nThe tables are at https://Tides.example.org/north for now.");
  });

  it("give a link's address, unless it is written out or is a script", async () => {
    const link = (y: number, left: number, right: number, address: string) =>
      `<< /Subtype /Link /Rect [${left} ${789 - y} ${right} ${802 - y}] /A << /S /URI /URI (${address}) >> >>`;
    const { markdown, text } = await read(
      [
        [72, 100, "Read the errata first."],
        [72, 130, "See https://example.org/faq too."],
        [72, 160, "Print this page."],
      ],
      {
        annotations: {
          1: [
            link(100, 115, 142, "errata.html"),
            link(130, 92, 198, "https://example.org/faq"),
            link(160, 72, 94, "javascript:print"),
          ].join(" "),
        },
      },
    );
    expect(markdown).toBe(
      "[page 1]\n\nRead the [errata](https://example.org/docs/errata.html) first.\n\nSee https://example.org/faq too.\n\nPrint this page.",
    );
    expect(text).toContain("Read the errata first.");
  });
});

describe("a PDF's glyphs", () => {
  it.each([
    ["STSong-Light", "UniGB-UCS2-H", "GB1", "水库的容量是三百万立方米。"],
    ["HYSMyeongJo-Medium", "UniKS-UCS2-H", "Korea1", "다리의길이는이백미터이다"],
  ])("are read in %s, which the file does not embed", async (name, encoding, ordering, words) => {
    expect((await read([cjk(72, 100, words)], cjkFont(name, encoding, ordering))).text).toBe(words);
  });

  it("are read down each column of vertical text, from the right", async () => {
    const columns = ["山上的寺院建于唐代末年", "钟楼高二十三米。"];
    const { text } = await read(
      columns.map((column, index) => cjk(500 - index * 18, 100, column)),
      cjkFont("STSong-Light", "UniGB-UCS2-V", "GB1"),
    );
    expect(text).toBe(columns.join(""));
  });

  it("count once when a whole line is drawn three times for boldness", async () => {
    const { text } = await read([0, 0.3, 0.6].map((by) => [72 + by, 100, "Keep 1100 mm clear"]));
    expect(text).toBe("Keep 1100 mm clear");
  });

  it("take the accents that are drawn over or under them", async () => {
    const { text } = await read(
      "BT /plain 10 Tf 72 700 Td [(Caf) -110 (\\264) 443 (e Franc) 420 (\\270) -87 (ais in Espa) -110 (\\230) 443 (na)] TJ ET",
    );
    expect(text).toBe("Café Français in España");
  });

  it("of TeX's maths fonts are known by their codes", async () => {
    const font = (name: string, code: number, glyph: string, width: number) =>
      `/${name} << /Type /Font /Subtype /Type1 /BaseFont /${name} /FirstChar ${code} /LastChar ${code} /Widths [${width}] /Encoding << /Differences [${code} /${glyph}] >> >>`;
    const { text, faults } = await read(
      "BT 72 700 Td /plain 10 Tf (For x ) Tj /CMSY10 10 Tf (6) Tj /plain 10 Tf (= 0 take) Tj /CMEX10 10 Tf 70 7.5 Td (P) Tj /plain 10 Tf 13 -7.5 Td (x.) Tj ET",
      { fonts: font("CMSY10", 54, "negationslash", 1) + font("CMEX10", 80, "summationtext", 1000) },
    );
    expect(text).toBe("For x ≠ 0 take ∑ x.");
    expect(faults).toBeUndefined();
  });

  it.each([
    ["2", 4, ["n", "+", "1"], "2^(n+1)"],
    ["10", 4, ["-", "6"], "10^-6"],
    ["x", 4, ["|", "M", "|"], "x^(|M|)"],
    ["5.5", 4, ["\\(1\\)"], "5.5(1)"],
    ["4", 4, ["th"], "4th"],
    ["1011", -2, ["2"], "1011_2"],
    ["V", -2, ["CC"], "VCC"],
  ])("that are raised or lowered after %s stay apart from it", async (base, rise, parts, shown) => {
    const small = parts.map((part, at) => `/${at % 2 ? "bold" : "plain"} 7 Tf (${part}) Tj`);
    const { text } = await read(
      `BT 72 700 Td /plain 10 Tf (It is ${base}) Tj ${rise} Ts ${small.join(" ")} 0 Ts /plain 10 Tf ( at most.) Tj ET`,
    );
    expect(text).toBe(`It is ${shown} at most.`);
  });

  it("leave a lone accent, as in a quoted command", async () => {
    expect((await read([[72, 100, "Run `make` with x^2 in ~/src."]])).text).toBe(
      "Run `make` with x^2 in ~/src.",
    );
  });

  it("give way to the text that the file says they stand for", async () => {
    const { text } = await read(
      `BT /plain 10 Tf 72 700 Td (Sent from ) Tj /Span << /ActualText <feff${utf16("Łódź")}> >> BDC (Lodz) Tj EMC ( today.) Tj ET`,
    );
    expect(text).toBe("Sent from Łódź today.");
  });

  it.each([
    ["Symbol", "m", "\\261", "Drift is 5 μV, or ±2%.", undefined],
    ["MathematicalPi-One", "m", "6", "Drift is 5 μV, or ±2%.", "symbols"],
    ["ABCDEF+Signs", "\\003", "\\004", "Drift is 5 \ufffdV, or \ufffd2%.", "symbols"],
  ])("of the unmapped font %s are mapped or marked", async (name, micro, sign, expected, kind) => {
    const descriptor = `/FirstChar 0 /LastChar 255 /Widths [${"600 ".repeat(256)}] /FontDescriptor << /Type /FontDescriptor /FontName /${name} /Flags 4 >>`;
    const { text, faults } = await read(
      `BT 72 700 Td /plain 10 Tf (Drift is 5 ) Tj /signs 10 Tf (${micro}) Tj /plain 10 Tf (V, or ) Tj /signs 10 Tf (${sign}) Tj /plain 10 Tf (2%.) Tj ET`,
      {
        fonts: `/signs << /Type /Font /Subtype /Type1 /BaseFont /${name} ${name === "Symbol" ? "" : descriptor} >>`,
      },
    );
    expect(text.normalize("NFKC")).toBe(expected);
    expect(faults?.[0]?.kind).toBe(kind);
  });
});

describe("right-to-left text in a PDF", () => {
  it("keeps a number that is drawn in pieces, and a Latin name", async () => {
    const font = mappedFont();
    const { text } = await read(
      [
        font.show(300, 100, seen("ההנחה היא ")),
        font.show(276, 100, "12"),
        font.show(288, 100, ".5"),
        font.show(225, 100, ["U", "S", "B", " ", ...seen(" עבור")]),
      ],
      font.extras(),
    );
    expect(text).toBe("ההנחה היא 12.5 עבור USB");
  });

  it("keeps the order of the letters in a ligature", async () => {
    const font = mappedFont();
    const glyphs = ["ا", "ل", "س", "لا", "م", " ", "ا", "لآ", "ن", " ", "في"];
    const { text } = await read([font.show(300, 100, glyphs.toReversed())], font.extras());
    expect(text).toBe("السلام الآن في");
  });

  it("starts a table on the right", async () => {
    const font = mappedFont();
    const table = [
      ["المدينة", "الفنادق", "الغرف"],
      ["صور", "14", "1,250"],
      ["جبيل", "9", "480"],
    ];
    const cells = table.flatMap((texts, line) =>
      texts.map((cell, column) =>
        font.show(
          500 - column * 110 - cell.length * 6,
          100 + line * 16,
          /\d/.test(cell) ? cell : seen(cell),
        ),
      ),
    );
    const { blocks } = await read(cells, font.extras());
    expect(blocks).toMatchObject([{ header: table[0], rows: table.slice(1) }]);
  });
});

describe("a PDF's layout", () => {
  it.each([
    ["upwards", "0 1 -1 0", 640],
    ["downwards", "0 -1 1 0", 690],
    ["at a slant", "0.707 0.707 -0.707 0.707", 640],
  ])("heads a table with labels that run %s", async (_, matrix, y) => {
    const edges = [72, 200, 250, 300];
    const labels = ["Gluten", "Peanuts", "Sesame"];
    const rows = [
      ["Rye loaf", "yes", "no", "no"],
      ["Satay", "no", "yes", "yes"],
    ];
    const { blocks } = await read([
      ...labels.map(
        (label, at) => `BT /plain 10 Tf ${matrix} ${206 + at * 50} ${y} Tm (${label}) Tj ET`,
      ),
      ...rows.flatMap((cells, at) => row(168 + at * 16, edges, cells)),
    ]);
    expect(blocks).toMatchObject([{ header: ["", ...labels], rows }]);
  });

  it("drops the numbers beside every fifth line, in the right margin", async () => {
    const prose = Array.from(
      { length: 20 },
      () => "the tenant shall keep the roof and the gutters",
    );
    const { text } = await read([
      ...lines(72, 100, prose),
      ...[5, 10, 15, 20].flatMap((number) => lines(300, 88 + number * 12, [String(number)])),
    ]);
    expect(text).toBe(prose.join(" "));
  });

  it("keeps a table's column of row numbers", async () => {
    const rows = ["Ground", "Clock", "Data in", "Data out", "Reset", "Supply"].map((name, at) => [
      String(at + 1),
      name,
    ]);
    const { blocks } = await read(
      rows.flatMap((cells, at) => row(100 + at * 14, [72, 120], cells)),
    );
    expect(blocks).toMatchObject([{ rows }]);
  });

  it("names the scans among pages of text, even with a stamp, but not a blank page", async () => {
    const text = lines(72, 100, ["The lease runs for ten years."]);
    const { faults } = await extract(writePdf([text, [], SCAN, [SCAN, [72, 40, "Exhibit B"]]]));
    expect(faults).toEqual([3, 4].map((pageNumber) => ({ pageNumber, kind: "scan" })));
  });
});
