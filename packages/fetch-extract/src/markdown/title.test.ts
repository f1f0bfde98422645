import { toMarkdown } from "@webfetch/core/page";
import { expect, it } from "vitest";
import { readMarkdown } from "./read-markdown.js";

const README = "https://example.org/quill/README.md";
const INTRO =
  "Quill keeps a ledger of tides for small harbours, and prints a table for each week of the year.";
const SECTIONS = "## Why\n\nText.\n\n## Limits\n\nText.";

it.each([
  ["Quill", `<h3 align="center">Our sponsors</h3>\n\n## Quill\n\n${INTRO}\n\n### Usage`],
  ["Quill", `# 💖 Gold Sponsors\n\nAcme\n\n# Quill\n\n${INTRO}`],
  ["Quill", `<h1><img src="q.svg" alt="Quill"></h1>\n\n### Sponsors\n\n${SECTIONS}`],
  ["Quill", `![Quill logo](q.svg)\n\n${INTRO}\n\n${SECTIONS}\n\n# Sponsors`],
  ["", `## Special thanks to\n\nAcme\n\n${SECTIONS}`],
  ["", `${INTRO}\n\n# Design\n\n# Versions`],
  ["Quill", `# Quill\n\n${INTRO}\n\n# Design`],
])("names a README %j, not by a section", (title, source) => {
  expect(readMarkdown(source, README).title).toBe(title);
});

it("names a page about sponsors by its heading", () => {
  expect(readMarkdown("# Sponsors\n\nAcme", "https://example.org/thanks.md").title).toBe(
    "Sponsors",
  );
});

it("keeps the links of a table's cells", () => {
  const { blocks } = readMarkdown("| OS | File |\n|-|-|\n| **BSD** | [Get](q.tgz) |", README);
  expect(blocks[0].rows).toEqual([["BSD", "Get"]]);
  expect(toMarkdown(blocks)).toContain("| BSD | [Get](https://example.org/quill/q.tgz) |");
});
