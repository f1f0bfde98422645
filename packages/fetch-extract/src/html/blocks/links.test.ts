import { expect, it } from "vitest";
import { blocksOf } from "../../../test/html-pages.js";

const seals = { url: "https://example.org/guide/seals.html#wear", text: "Worn seals" };
const link = '<a href="seals.html#wear">Worn <b>seals</b></a>';

it.each([
  ["a cell", `<table><tr><th>Topic<th>About<tr><td>${link}<td>Leaks</table>`],
  ["a term", `<dl><dt>2.1 ${link}</dl>`],
  ["a heading", `<h2>See ${link}</h2>`],
  ["inline code", `<p>See <code>${link}</code> and <a href="other.html">more</a>.</p>`],
  ["a listing", `<pre>SEE ALSO\n  ${link}, on leaks</pre>`],
  ["a folded menu", `<ul><li>Parts<ul style="display:none"><li>${link}</ul></ul>`],
  ["a folded menu at the end", `<p>Parts</p><nav hidden>${link}</nav>`],
  ["a picture", '<p>See <a href="seals.html#wear"><img src="s.png" alt="Worn seals"></a></p>'],
  [
    "a bare picture",
    '<p>Parts</p><a href="seals.html#wear" title="Worn seals"><img src="s.png"></a>',
  ],
])("keeps the link in %s beside the block's plain text", (_, html) => {
  expect(blocksOf(html).flatMap(({ links = [] }) => links)).toEqual([seals]);
});

it("lists no link that Markdown shows, that is hidden or that leaves the site", () => {
  const html = `<p>${link}</p><dl><dt>a <a hidden href="x.html">x</a> <a href="//example.com/">y</a></dl>`;
  expect(blocksOf(html).flatMap(({ links = [] }) => links)).toEqual([]);
});
