import { describe, expect, it } from "vitest";
import { type PageContent, row, rule, writePdf } from "../../../test/write-pdf.js";
import { extract } from "../../index.js";

const EDGES = [72, 190, 300, 345, 390, 435];
const HEADER = ["Parameter", "Conditions", "Min", "Typ", "Max", "Unit"];

/** The cells of a row that have text. */
const cells = (y: number, texts: string[], edges = EDGES) =>
  row(y, edges, texts).filter(([, , text]) => text);
const across = (y: number, from = 68, to = 470) => rule(from, y, to, y);
const down = (top: number, bottom: number, edges = [...EDGES, 474]) =>
  edges.map((x) => rule(x - 4, top, x - 4, bottom));

const blocksOf = async (page: PageContent) => (await extract(writePdf([page]))).blocks;

const CURRENTS = [
  ["Supply current", "Active", "", "5.2", "9", "mA"],
  ["Supply current", "Idle", "", "1.2", "2.7", "mA"],
  ["Supply current", "Asleep", "", "0.1", "0.4", "mA"],
  ["Output voltage", "No load", "3.1", "", "3.5", "V"],
];

describe("a datasheet's row keeps its parameter, conditions, labels and unit", () => {
  it("under cells that borders show to be merged", async () => {
    const blocks = await blocksOf([
      ...[88, 104, 152, 168].map((y) => across(y)),
      ...[120, 136].map((y) => across(y, 186, 431)),
      ...down(88, 168),
      ...row(100, EDGES, HEADER, "bold"),
      ...cells(116, ["", "Active", "", "5.2", "9"]),
      ...cells(132, ["Supply current", "Idle", "", "1.2", "2.7", "mA"]),
      ...cells(148, ["", "Asleep", "", "0.1", "0.4"]),
      ...cells(164, CURRENTS[3]),
    ]);
    expect(blocks).toMatchObject([{ header: HEADER, rows: CURRENTS }]);
  });

  it.each([
    ["at the top of its rows", 0, 16],
    ["in the middle of them", 1, 16],
    ["in the middle of rows that stand far apart", 1, 34],
  ])("with no borders, and a name %s", async (_, named, pitch) => {
    const blocks = await blocksOf([
      ...row(100, EDGES, HEADER, "bold"),
      ...CURRENTS.flatMap((texts, at) =>
        cells(100 + pitch * (at + 1), at === named || at === 3 ? texts : texts.with(0, "")),
      ),
    ]);
    expect(blocks).toMatchObject([{ header: HEADER, rows: CURRENTS }]);
  });

  it("under the names of two parts", async () => {
    const edges = [72, 190, 230, 270, 310, 350];
    const blocks = await blocksOf([
      ...[72, 104, 120, 136].map((y) => across(y, 68, 390)),
      across(88, 186, 346),
      ...down(72, 136, [72, 190, 270, 350, 394]),
      ...down(88, 136, [230, 310]),
      ...row(84, [212, 292], ["QX1", "QX2"], "bold"),
      ...row(92, [72, 350], ["Parameter", "Unit"], "bold"),
      ...row(100, edges.slice(1), ["Min", "Max", "Min", "Max"], "bold"),
      ...cells(116, ["Gain", "9", "", "18", "22", "dB"], edges),
      ...cells(132, ["Delay", "", "40", "", "25", "ns"], edges),
    ]);
    expect(blocks).toMatchObject([
      {
        header: ["Parameter", "QX1 Min", "QX1 Max", "QX2 Min", "QX2 Max", "Unit"],
        rows: [
          ["Gain", "9", "", "18", "22", "dB"],
          ["Delay", "", "40", "", "25", "ns"],
        ],
      },
    ]);
  });
});

it("leaves the paragraphs between two tables out of both", async () => {
  const table = (y: number) => [...cells(y, ["Pin", "Name"]), ...cells(y + 14, ["1", "GND"])];
  const blocks = await blocksOf([
    ...table(100),
    [72, 140, "See below."],
    [72, 166, "Or ask us."],
    ...table(192),
  ]);
  expect(blocks.map(({ type }) => type)).toEqual(["table", "paragraph", "paragraph", "table"]);
});
