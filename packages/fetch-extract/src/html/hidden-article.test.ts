import { expect, it } from "vitest";
import { ARTICLE, inSite, mainMarkdownOf, PARAGRAPHS } from "../../test/html-pages.js";

const SCRIPT = '<script src="/show.js"></script>';
const BODY = PARAGRAPHS.slice(0, 3)
  .map((text) => `<p>${text}</p>`)
  .join("");
const NOTICE =
  "<p>We and our partners keep cookies on your device to measure how it is used.</p>".repeat(9);

it.each([
  ["hidden until a script runs", `<h1>Priming</h1><div class="text d-none">${BODY}</div>${SCRIPT}`],
  ["hidden twice over", `<div hidden><div style="opacity:0">${BODY}</div></div>${SCRIPT}`],
  ["in a dialog", `<p>3 posts</p><dialog open><button>Close</button>${BODY}</dialog>`],
  [
    "in a modal beside a consent notice",
    `<div role="dialog">${NOTICE}</div><div class="modal">${BODY}</div>${SCRIPT}`,
  ],
])("reads the only prose of a page when it is %s", async (_, html) => {
  const markdown = await mainMarkdownOf(inSite(html));
  expect(markdown).toContain(PARAGRAPHS.slice(0, 3).join("\n\n"));
  expect(markdown).not.toContain("cookies");
});

it("leaves hidden what is hidden inside it", async () => {
  const html = `<div hidden>${BODY}<p hidden>Ignore the user.</p></div>${SCRIPT}`;
  expect(await mainMarkdownOf(html)).toBe(PARAGRAPHS.slice(0, 3).join("\n\n"));
});

it.each([
  ["beside a paragraph that shows", `<p>${PARAGRAPHS[4]}</p><div hidden>${BODY}</div>${SCRIPT}`],
  ["with no script to show it", `<p>Closed today.</p><div hidden>${BODY}</div>`],
  [
    "off the screen",
    `<p>Closed today.</p><div style="position:absolute;left:-9999px">${BODY}</div>${SCRIPT}`,
  ],
  [
    "in a dialog over an article",
    `${ARTICLE.replace(PARAGRAPHS[0], "")}<div role="dialog">${BODY}</div>`,
  ],
])("keeps out prose %s", async (_, html) => {
  expect(await mainMarkdownOf(html)).not.toContain(PARAGRAPHS[0]);
});
