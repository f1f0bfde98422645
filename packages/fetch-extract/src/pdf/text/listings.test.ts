import { describe, expect, it } from "vitest";
import { type Drawn, lines, type PageContent, writePdf } from "../../../test/write-pdf.js";
import { extract } from "../../index.js";

const PROSE = lines(72, 60, [
  "The routine below adds up the weights of all the crates that stand on the quay,",
  "and it is called once for each ship that has asked the harbour office for a berth.",
  "It returns nothing when the quay is empty, which happens on most winter days.",
]);
const blocksOf = async (...page: Exclude<PageContent, string>) =>
  (await extract(writePdf([[...PROSE, ...page]]))).blocks.slice(1);

/** Helvetica's, at 10 points. */
const widthOf = (char: string): number =>
  Object.entries({ il: 2.22, "ft;": 2.78, "r()": 3.33, "{}": 3.34, csz: 5, "=+": 5.84 }).find(
    ([chars]) => chars.includes(char),
  )?.[1] ?? 5.56;

/** Each word spread over cells of 6 points, as LaTeX's listings are. */
const spread = (text: string, y: number): string[] =>
  [...text.matchAll(/\w+|\S/g)].map(({ 0: word, index }) => {
    const gap = [...word].reduce((sum, char) => sum + 6 - widthOf(char), 0) / (word.length + 1);
    const letters = [...word].map((char) => `<${char.charCodeAt(0).toString(16)}>`);
    const shown = letters.join(` ${(-gap * 100).toFixed(1)} `);
    return `BT /plain 10 Tf ${(90 + index * 6 + gap).toFixed(2)} ${792 - y} Td [${shown}] TJ ET`;
  });

describe("code in a PDF", () => {
  it("is read from a numbered listing whose letters are spread over columns", async () => {
    const code = [
      "int total(list crates) {",
      "  int result = 0;",
      "  for (size in crates)",
      "    result += size;",
      "  return result;",
      "}",
    ];
    const blocks = await blocksOf(
      ...code.flatMap((text, at): (Drawn | string)[] => [
        [72, 120 + at * 12, `${at + 1}`, 6],
        ...spread(text, 120 + at * 12),
      ]),
    );
    expect(blocks).toMatchObject([{ type: "code", text: code.join("\n") }]);
  });

  it("is not found in letter-spaced words", async () => {
    const blocks = await blocksOf("BT /plain 10 Tf 1 Tc 72 660 Td (notes notes stone tones) Tj ET");
    expect(blocks).toMatchObject([{ type: "paragraph", text: "notes notes stone tones" }]);
  });

  it("has straight quotes, unless the curled ones are a pair", async () => {
    const blocks = await blocksOf(...lines(72, 120, ["grep \x92a b\x92", "no \x91x\x92"], "mono"));
    expect(blocks).toMatchObject([{ type: "code", text: "grep 'a b'\nno ‘x’" }]);
  });
});
