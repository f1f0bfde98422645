import { expect, it } from "vitest";
import { blocksOf } from "../../../test/html-pages.js";

const seals = { url: "https://example.org/guide/seals.html#wear", text: "Worn seals" };
const link = '<a href="seals.html#wear">Worn <b>seals</b></a>';

it.each([
  ["a cell", `<table><tr><th>Topic<th>About<tr><td>${link}<td>Leaks</table>`],
  ["a term", `<dl><dt>2.1 ${link}</dl>`],
  ["a heading", `<h2>See ${link}</h2>`],
  ["inline code", `<p>See <code>${link}</code> and <a href="other.html">more</a>.</p>`],
])("keeps the link in %s beside the block's plain text", (_, html) => {
  expect(blocksOf(html).flatMap(({ links = [] }) => links)).toEqual([seals]);
});

it("lists no link that Markdown shows, that is hidden or that leaves the site", () => {
  const html = `<p>${link}</p><dl><dt>a <a hidden href="x.html">x</a> <a href="//example.com/">y</a></dl>`;
  expect(blocksOf(html).flatMap(({ links = [] }) => links)).toEqual([]);
});
