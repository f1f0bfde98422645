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

it("reads a warning beside its icon as prose", () => {
  const html = `<table><tr><td rowspan=2>\n<img alt="" src="w.png"> <th>Warning<tr><td><p>Let the kiln cool.</table>`;
  expect(markdownOf(html)).toBe("Warning\n\nLet the kiln cool.");
});

it("does not let spans multiply a page", () => {
  const html = `<table>${`<tr><th>h<td colspan=1000 rowspan=65534>${"x".repeat(100)}`.repeat(2000)}</table>`;
  expect(markdownOf(html).length).toBeLessThan(30 * html.length);
});

it.each([
  ["a hidden row", "<tr><td rowspan=3>A<td>1<tr hidden><td>2<tr><td>3<tr><td>B<td>4"],
  ["an empty row", "<tr><td rowspan=2>A<td rowspan=2>1<tr></tr><tr><td>B<td>4"],
  ["the head", "<thead><tr><th rowspan=2>Model<th rowspan=2>Price<tbody><tr><td>B<td>4"],
  ["a group", "<tbody><tr><td rowspan=0>A<td>1<tr><td>2<tbody><tr><td>B<td>4"],
])("ends a span with %s, not in the next record", (_, rows) => {
  expect(tableOf(rows).rows.at(-1)).toEqual(["B", "4"]);
});

it("reads a table made of roles", () => {
  const row = (role, ...cells) =>
    `<div role=row>${cells.map((cell) => `<span role=${role}>${cell}</span>`).join("")}</div>`;
  expect(
    blocksOf(
      `<div role=table>${row("columnheader", "Seats", "Price")}${row("cell", 5, 120)}</div>`,
    ),
  ).toMatchObject([{ header: ["Seats", "Price"], rows: [["5", "120"]] }]);
});

it.each([
  ["<span class=sr-only>No</span>", "No"],
  ["<svg role=img aria-label=Yes><path/></svg>", "Yes"],
  ["<svg><title>Included</title></svg>", "Included"],
  ['<i class="fa fa-check" aria-hidden=true></i>', "✓"],
  ['<svg class="icon-xmark"></svg>', "✗"],
  ["<img src=/images/tick.png>", "✓"],
  ['<i class="fa fa-check"></i> 5 seats', "5 seats"],
  ["<input type=checkbox checked>", "[x]"],
  ["<input type=checkbox disabled>", "[ ]"],
  ['<div class=form-check><input type=checkbox aria-label="Select"></div>', ""],
])("reads the cell %s", (icon, text) => {
  expect(tableOf(`<tr><th>Feature<th>Pro<tr><td>SSO<td>${icon}`).rows).toEqual([["SSO", text]]);
});

it("shows the links of cells in Markdown, and keeps the cells plain", () => {
  const html = `<table><tr><th><a href="?sort=1">Year</a><th>Report
    <tr><td>2023<td>As <a href="r23.pdf">PDF</a> or <a href="//cdn.example.com/r23.csv"><b>CSV</b></a><sup><a href="#n1">1</a></sup>
    <tr><td>2024<td><a href="r24.pdf"><img alt="Save" src="i.png"></a>
    <tr><td>2025<td><a href="r25.pdf"><i class="icon-down"></i></a></table>`;
  expect(markdownOf(html).split("\n")).toEqual([
    "| Year | Report |",
    "|---|---|",
    "| 2023 | As [PDF](https://example.org/guide/r23.pdf) or [CSV](https://cdn.example.com/r23.csv) |",
    "| 2024 | [Save](https://example.org/guide/r24.pdf) |",
    "| 2025 | [link](https://example.org/guide/r25.pdf) |",
  ]);
  expect(blocksOf(html)[0].rows[0]).toEqual(["2023", "As PDF or CSV"]);
});

it("leaves out the addresses of a long table that only repeat their labels", () => {
  const row = (_, at) =>
    `<tr><td><a href="/wiki/Mill_${at}_(Eldvik)">Mill ${at}</a><td><a href="/mills/${at}/plan">Plan</a>`;
  const markdown = markdownOf(`<table>${Array.from({ length: 30 }, row).join("")}</table>`);
  expect(markdown).toContain("| Mill 7 | [Plan](https://example.org/mills/7/plan) |");
});

it("gives a cell's listing exactly, after the table and under the name of its place", () => {
  const html = `<h2>Loops</h2><table><tr><th>Form<th>Example
    <tr><td>while<td>Runs again: <pre class="lang-py">while dry:\n    prime()</pre>
    <tr><td>pass<td><pre>pass</pre></table>`;
  expect(markdownOf(html)).toContain(
    "| while | Runs again: (code 1) |\n| pass | pass |\n\n**Code 1: while, Example**\n\n```py\nwhile dry:\n    prime()\n```",
  );
  expect(blocksOf(html).at(-1).path).toEqual(["Loops", "Code 1: while, Example"]);
});
