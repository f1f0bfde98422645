import { expect, it } from "vitest";
import { linksOf } from "./links.js";

const A = "https://a.example";
const found = (...blocks) => [
  ...linksOf({
    url: A,
    title: "",
    blocks: blocks.map((each) => ({ path: [], text: "", ...each })),
  }),
];

it("reads links with brackets, code and pictures in their labels, and no picture", () => {
  const markdown = `![map](${A}/m.png) [\`get[T]\`](${A}/get_(x)) or [![Home](${A}/h.png)](${A}/)`;
  expect(found({ type: "paragraph", markdown })).toMatchObject([
    { url: `${A}/get_(x)`, text: "getT" },
    { url: `${A}/`, text: "Home" },
  ]);
});

it("gives a link the items above it, its row, or its term's description", () => {
  const links = [{ url: `${A}/b`, text: "Seals" }];
  const [item, cell, term] = found(
    { type: "item", depth: 0, text: "Valves" },
    { type: "item", depth: 0, text: "Pumps" },
    { type: "item", depth: 1, path: ["Parts"], markdown: `[Priming](${A}/a)` },
    {
      type: "table",
      header: [],
      rows: [
        ["Bearings", "noise"],
        ["Seals", "leaks"],
      ],
      links,
    },
    { type: "term", text: "Seals", links },
    { type: "paragraph", text: "Why they drip." },
  );
  expect([item.under, cell.around, term.around]).toEqual([
    "Parts Pumps",
    "Seals leaks",
    "Seals Why they drip.",
  ]);
});
