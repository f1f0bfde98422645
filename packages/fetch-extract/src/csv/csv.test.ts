import { expect, it } from "vitest";
import { extract } from "../index.js";

const read = (text, url = "a.csv", contentType = undefined) => extract(text, { url, contentType });
const CLEAN = "Quay,Depth,Note\nNorth,4.5,dredged\nSouth,3,silted\n";
const TABLE = {
  header: ["Quay", "Depth", "Note"],
  rows: [
    ["North", "4.5", "dredged"],
    ["South", "3", "silted"],
  ],
};

it.each([
  ["commas", CLEAN],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["pipes", CLEAN.replaceAll(",", "|")],
  ["a sep line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["CR line ends", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["quotes after spaces", CLEAN.replace(/[^,\n]+/g, ' "$&"')],
  ["a title line", `Depths, as measured in May\n\n${CLEAN}`],
  ["a padded title line", `Depths,,\n,,\n${CLEAN}`],
  ["comments", `# Depths, May\n${CLEAN}`],
  ["a Markdown fence around it", `\`\`\`csv\r\n${CLEAN}\`\`\`\n`],
  ["empty rows", CLEAN.replaceAll("\n", "\n,,\n\n")],
  ["empty columns", CLEAN.replace(/.+/g, ",$&,,")],
])("gives the same table for a file with %s", async (_, text) => {
  const { blocks } = await read(text);
  expect(blocks.filter(({ type }) => type === "table")).toMatchObject([TABLE]);
});

it.each([
  [
    "decimal commas",
    "Quay;Depth\nNorth;4,5\nSouth;3,25",
    [
      {
        rows: [
          ["North", "4,5"],
          ["South", "3,25"],
        ],
      },
    ],
  ],
  [
    "quoted delimiters and lines",
    'Quay,Note\nNorth,"a, ""b""\nc"',
    [{ rows: [["North", 'a, "b" c']] }],
  ],
  [
    "a stray quote",
    'Pipe,Size\n"Main,4\nSide,2',
    [
      {
        rows: [
          ['"Main', "4"],
          ["Side", "2"],
        ],
      },
    ],
  ],
  ["no header", "North,4.5\nSouth,3", [{ header: [] }]],
  ["years as labels", "Quay,2023,2024\nNorth,4,5", [{ header: ["Quay", "2023", "2024"] }]],
  ["a row of units", "Quay,Depth\n,m\nNorth,4", [{ header: ["Quay", "Depth m"] }]],
  [
    "a group over columns",
    ",Tide,\nQuay,Low,High\nNorth,1,4",
    [{ header: ["Quay", "Tide Low", "Tide High"] }],
  ],
  [
    "a second table",
    "Quay,Depth\nNorth,4\nSouth,3\n\nMonth,Tide\nMay,1",
    [{ header: ["Quay", "Depth"] }, { header: ["Month", "Tide"] }],
  ],
  [
    "a spacing column",
    "Quay,Depth,,Keeper,Staff\nNorth,4,,Ane,2\nSouth,3,,Bo,1",
    [{ header: ["Quay", "Depth", "Keeper", "Staff"] }],
  ],
])("reads %s", async (_, text, tables) => {
  expect((await read(text)).blocks).toMatchObject(tables);
});

it("keeps the raw text", async () => {
  const text = `Depths;;\n\n${CLEAN.replaceAll(",", ";")}`;
  expect((await read(text)).text).toBe(text);
});

it.each([
  ["https://a.test/export", "text/csv", "table"],
  ["https://a.test/a.csv", "application/vnd.ms-excel", "table"],
  ["https://a.test/export?format=csv", "text/plain", "table"],
  ["https://a.test/notes.txt", "text/plain", "raw"],
])("takes %s sent as %s for a %s", async (url, contentType, type) => {
  expect((await read(CLEAN, url, contentType)).blocks).toMatchObject([{ type }]);
});
