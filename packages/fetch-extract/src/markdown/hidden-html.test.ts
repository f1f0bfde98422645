import { toMarkdown } from "@webfetch/core/page";
import { expect, it } from "vitest";
import { extract } from "../index.js";

const read = async (source) =>
  toMarkdown((await extract(source, { url: "https://docs.test/a.md" })).blocks);

it.each([
  "<span hidden>x</span>",
  '<b style="display : none">x *y* <b>z</b> `w`</b>',
  '<a href="/x" hidden>x</a>',
  '<span style="font-size:0">[x](/y)</span>',
  '<img hidden alt="x" src="x.png">',
  "<label hidden>x</label>",
])("drops %s from a line of Markdown", async (html) => {
  expect(await read(`One${html} two.`)).toBe("One two.");
  expect(await read(`| A |\n|---|\n| 1${html} |`)).toMatch(/\| ?1 ?\|$/);
});

it.each([
  "<div hidden>x</div>",
  "<div hidden><h1>x</h1>y</div>",
  "<div hidden>\n\n# x\n\n- y\n\n```\nz\n```\n\n| a |\n|---|\n| b |\n\n</div>",
  '<div style="opacity:0">\n\nx\n\n<div><p>y</p>\n\nz\n\n</div>\n\nw\n\n</div>',
  '<section style="color:transparent">\n\nx\n\n<p>y</p></section>',
  "<div hidden>\n\nx</div>",
])("drops the block %j", async (html) => {
  expect(await read(`One.\n\n${html}\n\nTwo.`)).toBe("One.\n\nTwo.");
});

it.each([
  'Say <span style="font-size:0"><span style="font-size:9pt">kept</span></span>.',
  "Write `<span hidden>kept</span>`.",
  "A <div hidden> is kept out of view.",
  "<div hidden>\n\nNever closed, so kept.",
  "<div hidden>\n\nx\n\n</div><p>kept</p>",
  '<div role="tabpanel" hidden>\n\nkept\n\n</div>',
  '<details class="more"><summary>More</summary>\n\nkept\n\n</details>',
  '<div style="font-size:0"><div style="font-size:1rem">\n\nkept\n\n</div></div>',
])("keeps the text of %j", async (source) => {
  expect(await read(source)).toContain("kept");
});
