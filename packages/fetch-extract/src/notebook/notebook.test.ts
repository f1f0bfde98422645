import { expect, it } from "vitest";
import { extract } from "../index.js";

const PICTURE = "iVBORw0KGgo9".repeat(50);
const notebook = (...cells) =>
  JSON.stringify({ cells, metadata: { language_info: { name: "julia" } }, nbformat: 4 });
const code = (...outputs) => ({ cell_type: "code", source: ["tide(", "1)"], outputs });
const shown = (text) => `\`\`\`output\n${text}\n\`\`\``;

it("reads cells under their headings, and keeps the raw text", async () => {
  const text = notebook(
    { cell_type: "markdown", source: `# Tides\n![Plot](data:image/png;base64,${PICTURE})` },
    code(),
  );
  const page = await extract(text);
  expect(page).toMatchObject({
    title: "Tides",
    text,
    markdown: "# Tides\n\nPlot\n\n```julia\ntide(1)\n```",
  });
  expect(page.blocks.at(-1).path).toEqual(["Tides"]);
});

it.each([
  [
    "a stream in pieces",
    [
      { name: "stdout", text: "10%\r" },
      { name: "stdout", text: ["done\n", "4.2"] },
    ],
    shown("done\n4.2"),
  ],
  [
    "an error",
    [{ ename: "DomainError", evalue: "\x1b[31mnegative\x1b[0m" }],
    shown("DomainError: negative"),
  ],
  ["a plot", [{ data: { "image/png": PICTURE, "text/plain": "<Figure size 1x1>" } }], "[picture]"],
  ["a formula", [{ data: { "text/latex": "$x^2$", "text/plain": "<Math object>" } }], "$x^2$"],
  [
    "a data frame",
    [{ data: { "text/plain": "a b", "text/html": "<table><tr><th>a<th>b<tr><td>1<td>2</table>" } }],
    "| a | b |\n|---|---|\n| 1 | 2 |",
  ],
])("shows %s", async (_, outputs, expected) => {
  expect((await extract(notebook(code(...outputs)))).markdown).toBe(
    `\`\`\`julia\ntide(1)\n\`\`\`\n\n${expected}`,
  );
});

it("gives the text of one that is cut short, and says so", async () => {
  const text = notebook(code({ data: { "image/png": PICTURE } })).slice(0, -30);
  const { notes, markdown } = await extract(text, { url: "a.ipynb" });
  expect(notes).toEqual([expect.stringContaining("not a valid notebook")]);
  expect(markdown).toContain("tide(");
  expect(markdown).not.toContain("iVBOR");
});
