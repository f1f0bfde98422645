import { blockText, toMarkdown, toText } from "@webfetch/core/page";
import { expect, it } from "vitest";
import { PAGE_URL } from "../../test/html-pages.js";
import { htmlBlocks, readHtml } from "./read-html.js";

function randomSource(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

const SHOWN_TAGS =
  "div p span a b i code pre ul ol li dl dt dd table tr td th thead caption h1 h3 blockquote details summary button nav x-y".split(
    " ",
  );
const TAGS = [
  ...SHOWN_TAGS,
  ..."br img math mfrac sup sub script style svg template select title base meta".split(" "),
];
const ATTRIBUTES = [
  "",
  "",
  "",
  " hidden",
  " role=tab",
  " role=tabpanel id=a",
  " aria-controls=a aria-expanded",
  " colspan=3 rowspan=0",
  " rowspan=-1",
  ' href="http://["',
  " href=/a(",
  ' class="linenos line"',
  ' alt="a]" src=x',
  " start=1e99",
  ' type="application/ld+json"',
  "/",
  ' x="',
];
const TEXTS = [
  "word ",
  "é漢😀",
  "\ud83d",
  "&#xD800;",
  "&#0;\u0000\u001b[2J",
  "&amp",
  "<",
  "<!--",
  "-->",
  "<![CDATA[",
  "```",
  "|",
  "\n",
  " ",
  "12",
  '{"@graph":[null,1]}',
];

function tagSoup(seed, tags, attributes, text) {
  const { below, pick } = randomSource(seed);
  const piece = (_, at) =>
    [`<${pick(tags)}${pick(attributes)}>`, `</${pick(tags)}>`, text(pick, at)][
      pick([0, 0, 1, 2, 2])
    ];
  return Array.from({ length: below(150) }, piece).join("");
}

it("gives well-formed blocks for any tag soup", async () => {
  for (let seed = 1; seed <= 600; seed++) {
    const html = tagSoup(seed, TAGS, ATTRIBUTES, (pick) => pick(TEXTS));
    const { page } = await readHtml(html, { url: PAGE_URL });
    const output = [page.title, toMarkdown(page.blocks), toText(page.blocks)].join("\n");
    expect(output.isWellFormed(), html).toBe(true);
    expect(output, html).not.toMatch(/[^\P{Cc}\n\t]/u);
    for (const block of page.blocks) {
      expect(blockText(block).trim(), html).not.toBe("");
      if (block.type === "table")
        expect([block.header, block.rows].flat(2).join(), html).not.toContain("\n");
    }
  }
});

it("loses no visible word, however the tags are nested", () => {
  for (let seed = 1; seed <= 1500; seed++) {
    const tags = SHOWN_TAGS.filter((tag) => tag !== "button");
    const html = tagSoup(seed, tags, ["", "", " colspan=2", " rowspan=2"], (_, at) => ` w${at}. `);
    const text = toText(htmlBlocks(html));
    const lost = html.match(/w\d+\./g)?.filter((word) => !text.includes(word));
    expect(lost ?? [], html).toEqual([]);
  }
});

it.each([
  "<div>a",
  "<b>a",
  "<a href=/a>a<div>",
  "<table><tr><td>a",
  "<table><td class=gutter>1<td>",
  "<ul><li>a",
  "<dl><dt>a<dd>",
  "<dt>a",
  "<h2>a<span>",
  "<p>a</i>",
  "<svg>",
  "<title>",
  "<script></script>",
  "<![CDATA[>",
  "<sup>1",
  "<math><mi>",
  "<a href=#a><i>",
  "<i class=gutter><i>",
  "<i role=tab>a</i><i role=tabpanel>b</i>",
  "<details><summary>a</summary>",
  "<button aria-expanded>a</button><p>b</p>",
  "<img alt=a src=b>",
  "<i id=a></i>",
  "<ol reversed><li>",
  "<td rowspan=0>a<tr>",
  "<code>a<br>",
  "&",
  "` ",
])("gets through %s repeated 10,000 times", async (piece) => {
  const { page } = await readHtml(`<p>start</p>${piece.repeat(10_000)}`, { url: PAGE_URL });
  expect(toMarkdown(page.blocks)).toMatch(/^start/);
});
