import { expect, it } from "vitest";
import { blocksOf, markdownOf, PARAGRAPHS } from "../../../test/html-pages.js";

const tableOf = (rows) => blocksOf(`<table>${rows}</table>`)[0];

it("puts every value under its heading, whatever spans it", () => {
  const table = tableOf(`<caption>Pumps</caption>
    <tr><th rowspan=2>Model<th colspan=2>Flow<tr><th>Low<th>High
    <tr><td rowspan=2>P1<td>3<td>9<tr><td colspan=2>n/a
    <tr><th colspan=3>Retired<tr><th>P0<td><td>4`);
  expect(table).toMatchObject({
    caption: "Pumps",
    header: ["Model", "Flow Low", "Flow High"],
    rows: [["P1", "3", "9"], ["P1", "n/a", "n/a"], ["Retired"], ["P0", "", "4"]],
  });
});

it("gives a table of keys and values no header", () => {
  expect(tableOf("<tr><th colspan=2>P1<tr><th>Mass<td>9 kg<tr><th>Power<td>600 W")).toMatchObject({
    caption: "P1",
    header: [],
    rows: [
      ["Mass", "9 kg"],
      ["Power", "600 W"],
    ],
  });
});

it("takes a bold first row for the header, and a plain one for data", () => {
  expect(tableOf("<tr><td><b>A</b><td><p><strong>B</strong><tr><td>1<td>2").header).toEqual([
    "A",
    "B",
  ]);
  expect(tableOf("<tr><td>A<td>B<tr><td>1<td>2").rows).toHaveLength(2);
});

it("keeps lists, breaks and pipes inside their cells, and the table in its place", () => {
  const html =
    "<p>before</p><table><tr><th>a|b<th>c<tr><td><ul><li>x<li>y</ul><td>1<br>2</table><p>after</p>";
  expect(markdownOf(html)).toBe("before\n\n| a\\|b | c |\n|---|---|\n| x; y | 1 2 |\n\nafter");
});

it("drops sort keys and spacer columns, and reads a lone icon's alt text", () => {
  const rows = `<tr><th>Date<th><th>Won<tr><td><span style="display:none">0019</span>May 1<td>&nbsp;<td><img alt="Yes" src="y.png">`;
  expect(tableOf(rows)).toMatchObject({ header: ["Date", "Won"], rows: [["May 1", "Yes"]] });
});

it("reads a layout table as prose, and a data table inside it as a table", () => {
  const blocks =
    blocksOf(`<table><tr><td colspan=2>Banner<tr><td>Menu<td><h1>Title</h1><p>${PARAGRAPHS[0]}
    <table><tr><td>a<td>1<tr><td>b<td>2</table></table>`);
  expect(blocks.map(({ type }) => type)).toEqual([
    "paragraph",
    "paragraph",
    "heading",
    "paragraph",
    "table",
  ]);
});

it("does not let spans multiply a page", () => {
  const html = `<table>${`<tr><th>h<td colspan=1000 rowspan=65534>${"x".repeat(100)}`.repeat(2000)}</table>`;
  expect(markdownOf(html).length).toBeLessThan(30 * html.length);
});
