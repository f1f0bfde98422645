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
