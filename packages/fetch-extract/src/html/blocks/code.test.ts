import { expect, it } from "vitest";
import { blocksOf, markdownOf } from "../../../test/html-pages.js";

const CODE = "if a < b:\n\n    go()  # now";
const [ONE, , THREE] = ["if a &lt; b:", "", '    go()  <span class="comment"># now</span>'];
const LINES = [ONE, "", THREE];
const each = (write) => LINES.map((line, at) => write(line, at + 1)).join("");

it.each([
  [
    "highlighter spans",
    `<pre>\n<code class="hljs language-python">${LINES.join("\r\n")}\n</code></pre>`,
  ],
  [
    "a copy button",
    `<div class="highlight-python"><pre><button>Copy</button>${LINES.join("\n")}</pre></div>`,
  ],
  [
    "numbers in spans",
    `<pre class="line-numbers" data-lang="python">${each((line, n) => `<span class="linenos">${n}</span>${line}\n`)}</pre>`,
  ],
  [
    "a gutter column",
    `<table class="lang-python"><tr><td class="linenos"><pre>1\n2\n3</pre><td><pre>${LINES.join("\n")}</pre></table>`,
  ],
  [
    "a gutter with no class",
    `<table><tr><td><pre>1\n2\n3</pre><td><pre class="lang-python">${LINES.join("\n")}</pre></table>`,
  ],
  [
    "a row a line",
    `<table data-lang="python">${each((line, n) => `<tr><td class="blob-num">${n}</td><td>${line}</td></tr>`)}</table>`,
  ],
  [
    "a div a line",
    `<pre class="language-python">${each((line) => `<div class="line">${line}</div>`)}</pre>`,
  ],
  [
    "lines that end in br",
    `<pre class="language-python">${each((line) => `<span class="token-line">${line}<br></span>`)}</pre>`,
  ],
  [
    "lines and newlines",
    `<pre class="language-python">${each((line) => `<span class="line">${line}</span>\n`)}</pre>`,
  ],
  [
    "a list of lines",
    `<pre class="lang-python"><ol class="linenums">${each((line) => `<li>${line}</li>`)}</ol></pre>`,
  ],
  [
    "unnamed numbers in rows",
    `<pre class="language-python"><code>${each((line, n) => `<span class="r"><i class="k9">${n + 8}</i><span>${line}</span></span>\n`)}</code></pre>`,
  ],
  [
    "unnamed numbers in boxes",
    `<pre data-lang="python">${each((line, n) => `<div><div>${n}.</div><span>${line}</span></div>`)}</pre>`,
  ],
  [
    "unnamed numbers and a space",
    `<pre data-lang="python">${each((line, n) => `<b>${n}</b> ${line}\n`)}</pre>`,
  ],
  [
    "an unnamed column of numbers",
    `<pre data-lang="python"><div>${each((_, n) => `<div>${n}</div>`)}</div><code>${LINES.join("\n")}</code></pre>`,
  ],
  ["a box with a language", `<div data-language="python">\n${LINES.join("\n")}\n</div>`],
  [
    "a box with br and tidy source",
    `<div class="codeBox lang-python">${LINES.join("<br>\n").replaceAll("    ", "&nbsp;".repeat(4))}</div>`,
  ],
  [
    "a box of lines",
    `<div class="source-code language-python">\n${each((line) => `  <div>${line.replace("go()", "<b>go</b>()")}</div>\n`)}</div>`,
  ],
  [
    "a monospaced box",
    `<p class="lang-python" style="font-family:Menlo;white-space:pre-wrap">${LINES.join("\n")}</p>`,
  ],
  [
    "a bare code element",
    `<div><code class="language-python">${LINES.join("<br>").replaceAll("    ", "&nbsp;".repeat(4))}</code></div>`,
  ],
])("reads code exactly through %s", (_, html) => {
  expect(blocksOf(html)).toEqual([{ type: "code", path: [], text: CODE, language: "python" }]);
});

it("fences a one-line block, and one that holds a fence", () => {
  expect(markdownOf("<pre>ls -l</pre><pre>```\nx\n```</pre>")).toBe(
    "```\nls -l\n```\n\n````\n```\nx\n```\n````",
  );
});

it("keeps numbers that are the listing's own", () => {
  expect(blocksOf("<pre>1\n2\n3</pre>")[0].text).toBe("1\n2\n3");
});

it.each([
  [
    '<span class="hljs-number">1</span>,apples\n<span class="hljs-number">2</span>,pears',
    "1,apples\n2,pears",
  ],
  ['<span class="mi">1</span>\n<span class="mi">2</span>', "1\n2"],
  ["<b>7</b>zip\n<b>3</b>des", "7zip\n3des"],
])("keeps the leading numbers of %s", (html, text) => {
  expect(blocksOf(`<pre>${html}</pre>`)[0].text).toBe(text);
});

it("tells a line's number from a number that opens its code", () => {
  const row = (n, code) => `<div><span>${n}</span><div>${code}</div></div>`;
  const html = `<pre>${row(1, "<span>2</span> + x")}${row(2, "y = 5")}</pre>`;
  expect(blocksOf(html)[0].text).toBe("2 + x\ny = 5");
});

it.each([
  '<div class="code">SPRING24</div>',
  '<div data-lang="de">Die Pumpe\n  läuft.</div>',
  '<div class="code-block"><p>Try our\n newsletter</p><p>It is free</p></div>',
  '<div class="code-block"><a href="/ad">Buy now</a><br>Only today</div>',
])("takes %s for prose", (html) => {
  expect(blocksOf(html).map(({ type }) => type)).not.toContain("code");
});
