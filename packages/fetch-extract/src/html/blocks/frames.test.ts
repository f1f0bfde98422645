import { expect, it } from "vitest";
import { ARTICLE, inSite, mainMarkdownOf, PAGE_URL } from "../../../test/html-pages.js";
import { readHtml } from "../read-html.js";

const targetOf = async (html) => (await readHtml(html, { url: PAGE_URL })).refreshUrl;

it.each([
  '<frameset cols="*,0"><frame src="../old/index.htm"><frame src="about:blank"></frameset>',
  '<title>Pumps</title><iframe src="/old/index.htm" style="width:100%;height:100%"></iframe>',
])("leads on to the only frame of %s", async (html) => {
  expect(await targetOf(html)).toBe("https://example.org/old/index.htm");
});

it("names each frame of several", async () => {
  const html =
    '<script src="a.js"></script><frameset><frame name="menu" src="m.html"><frame title="Text" src="t.html"></frameset>';
  expect(await targetOf(html)).toBeUndefined();
  expect(await mainMarkdownOf(html)).toBe(
    "[Frame: menu](https://example.org/guide/m.html)\n\n[Frame: Text](https://example.org/guide/t.html)",
  );
});

it.each([ARTICLE, "<h1>Prices</h1>"])("names a page embedded in the content", async (content) => {
  const html = inSite(
    `<main>${content}<iframe title="Price list" src="/sheet"></iframe>${content}</main>`,
  );
  expect(await targetOf(html)).toBeUndefined();
  expect(await mainMarkdownOf(html)).toContain("[Frame: Price list](https://example.org/sheet)");
});

it.each([
  '<noscript><iframe src="/count"></iframe></noscript>',
  '<iframe src="/count" height="0"></iframe>',
  '<iframe src="/count" style="display:none"></iframe>',
  '<title>Access denied</title><iframe src="/challenge"></iframe>',
  '<frameset><frame src="pumps.html"></frameset>',
])("does not follow %s", async (html) => expect(await targetOf(html)).toBeUndefined());
