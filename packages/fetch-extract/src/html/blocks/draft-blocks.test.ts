import { toText } from "@webfetch/core/page";
import { describe, expect, it } from "vitest";
import { blocksOf, markdownOf } from "../../../test/html-pages.js";
import { htmlBlocks } from "../read-html.js";

const textOf = (html) => toText(blocksOf(html));

describe("inline text", () => {
  it.each([
    ["<p>un<b>believ</b>able  \n <i> so </i>far</p>", "unbelievable so far"],
    ["<p>a&nbsp;&amp;&#x20AC;&copy b &lt;div&gt;</p>", "a &€© b <div>"],
    ["<p>1 < 2 and 3 > 2</p>", "1 < 2 and 3 > 2"],
    ["<p>one<br>two<br> <br>three</p>", "one\ntwo\n\nthree"],
    ["<span class=k>Replies</span><span class=v>12</span>", "Replies 12"],
    ["<span class=a>os.</span><span class=b>getcwd</span><span class=c>()</span>", "os.getcwd()"],
    ["<p><span class=cap>O</span><span>nce</span></p>", "Once"],
    ["<p>pass\u00adword\u200b \u202eis\u{e0041}\u001b safe\u200d</p>", "password is safe"],
    ["<p>می\u200cخواهم 👩\u200d🔬</p>", "می\u200cخواهم 👩\u200d🔬"],
    ["<p><ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp></ruby>字</p>", "漢字"],
    ["<p>10<sup>6</sup> and 2<sup>n + 1</sup>, 10<sup>−3</sup></p>", "10^6 and 2^(n + 1), 10^−3"],
    ["<p>H<sub>2</sub>O, x<sub>i</sub>, 101<sub>2</sub></p>", "H2O, x_i, 101_2"],
    ["<p>the 1<sup>st</sup> costs $12<sup>99</sup></p>", "the 1st costs $12.99"],
    ['<p>1,204<sup><a href="#note-5">[5]</a></sup> people</p>', "1,204 people"],
    ["<p>a</p><![CDATA[ <i>b<p>c</p>", "a\n\nb\n\nc"],
    ['<?xml version="1.0"?><script src="a.js"/><p><![CDATA[a < b]]></p>', "a < b"],
  ])("%s", (html, text) => expect(textOf(html)).toBe(text));

  it.each([
    [
      "<p><b>bold </b>and <em>slanted</em> <code>a`b</code></p>",
      "**bold** and *slanted* `` a`b ``",
    ],
    ['<p><a href="../a (1).html">up</a></p>', "[up](https://example.org/a%20(1).html)"],
    ['<a href="//cdn.example.com/x?a=1&amp;b=2">x</a>', "[x](https://cdn.example.com/x?a=1&b=2)"],
    ['<base href="/v2/"><a href="intro">x</a>', "[x](https://example.org/v2/intro)"],
    ['<a href="javascript:go()">x</a> <a href="#top">y</a>', "x y"],
    [
      '<a href="/a"><p>x</p><p>y</p></a>',
      "[x](https://example.org/a)\n\n[y](https://example.org/a)",
    ],
    [
      '<img src="p.png" alt="A pump"><img src="spacer.gif">',
      "![A pump](https://example.org/guide/p.png)",
    ],
    [
      '<a href="/a"><img alt=P1><h3>The P1 garden pump</h3><p>$149</p></a>',
      "P1\n\n### [The P1 garden pump](https://example.org/a)\n\n$149",
    ],
    ["<p><del>$179</del> $99</p>", "~~$179~~ $99"],
    ["<p># not a heading</p>", "\\# not a heading"],
    ["<blockquote><p>a<br>b</p></blockquote>", "> a\n> b"],
    [
      '<h2>Usage<a class="headerlink" href="#u">¶</a></h2><h3><a href="#v">#</a> More</h3>',
      "## Usage\n\n### More",
    ],
    ['<div role="heading" aria-level="3">Sizes</div>', "### Sizes"],
  ])("%s as Markdown", (html, markdown) => expect(markdownOf(html)).toBe(markdown));

  it("gives only the alt text of an inline image", () => {
    const html = `<img alt="Flow chart" src="data:image/png;base64,${"A".repeat(300_000)}">`;
    expect(markdownOf(html)).toBe("Flow chart");
    expect(textOf(html)).toBe("Flow chart");
  });

  it("leaves links relative when the page has no address", () => {
    expect(htmlBlocks('<a href="a/b.html">x</a>')[0]).toMatchObject({ markdown: "[x](a/b.html)" });
  });
});

describe("lists", () => {
  it("nests and numbers them, end tags or not", () => {
    const html =
      "<ol start=3><li>a<ul><li>b<li>c</ul><li value=9><p>d</p></ol><ul><li>e</li><ul><li>f</ul></ul>";
    expect(markdownOf(html)).toBe("3. a\n    - b\n    - c\n9. d\n- e\n    - f");
  });

  it("does not indent under an item that only lays out the page", () => {
    expect(markdownOf("<ul><li><h2>Post</h2><ul><li>a</ul></ul>")).toBe("## Post\n\n- a");
  });
});

describe("maths", () => {
  const mathml = `<math><semantics><msup><mi>x</mi><mn>2</mn></msup>
    <annotation encoding="application/x-tex">x^2</annotation></semantics></math>`;

  it.each([
    ["MathML", mathml],
    [
      "KaTeX",
      `<span class="katex"><span class="katex-mathml">${mathml}</span><span class="katex-html" aria-hidden="true">x2</span></span>`,
    ],
    [
      "MathJax 2",
      '<span class="MathJax_Preview">x2</span><span class="MathJax">x2</span><script type="math/tex">x^2</script>',
    ],
    [
      "MathJax 3",
      `<mjx-container class="MathJax"><mjx-math aria-hidden="true">x2</mjx-math><mjx-assistive-mml>${mathml}</mjx-assistive-mml></mjx-container>`,
    ],
    [
      "MediaWiki",
      '<span><span style="display: none;"> <math alttext="{\\displaystyle x^2}"><mi>x</mi></math></span><img aria-hidden="true" alt="x^2" src="x.svg"></span>',
    ],
    ["an image", '<img class="math" alt="x^2" src="x.png">'],
  ])("gives the TeX once from %s", (_, html) => {
    expect(markdownOf(`<p>So ${html} grows.</p>`)).toBe("So $x^2$ grows.");
  });

  it("translates MathML that has no TeX", () => {
    const html =
      '<math display="block"><mfrac><mi>a</mi><msqrt><msub><mi>b</mi><mn>1</mn></msub></msqrt></mfrac></math>';
    expect(markdownOf(html)).toBe("$$\\frac{a}{\\sqrt{b_{1}}}$$");
  });
});

describe("hidden and folded content", () => {
  it("drops what no reader sees", () => {
    const html = `<p>seen</p><!-- a --><p hidden>b</p><p style="color:red;display:none">c</p>
      <p style="visibility: hidden">d</p><span aria-hidden="true">e</span><template><p>f</p></template>
      <p class="sr-only">g</p><div style="position:absolute;left:-9999px">h</div><p class="d-none">i</p>
      <script>j("</p>")</script><style>k{}</style><svg><text>l</text></svg><textarea>m</textarea>
      <p style="font-size:0">n</p><p style="opacity: 0">o</p>`;
    expect(textOf(html)).toBe("seen");
  });

  it("keeps what is hidden only on narrow screens, or until it streams in", () => {
    expect(textOf('<p class="hidden md:block">a</p><div hidden id="S:1"><p>b</p></div>')).toBe(
      "a\n\nb",
    );
  });

  it("reads a price once when it is written for both the eye and screen readers", () => {
    const html = '<span class="sr-only">$12.99</span><span aria-hidden="true">$<b>12</b>99</span>';
    expect(textOf(html)).toBe("$12.99");
  });

  it.each([
    [
      "ARIA tabs",
      `<div role=tablist><button role=tab aria-controls=a>Linux</button><button role=tab id=t>Windows</button></div>
      <div role=tabpanel id=a>apt</div><div role=tabpanel aria-labelledby=t hidden>winget<p hidden>secret</p></div>`,
    ],
    [
      "tabs in order",
      "<ul><li role=tab>Linux<li role=tab>Windows</ul><div role=tabpanel>apt</div><div role=tabpanel hidden>winget</div>",
    ],
    [
      "linked tabs",
      `<ul class="nav-tabs"><li><a href="#a">Linux</a><li><a href="#b">Windows</a></ul>
      <div class=tab-pane id=a>apt</div><div class=tab-pane id=b style="display:none">winget</div>`,
    ],
    [
      "plainly named tabs",
      `<div class=tabs><button class=tab>Linux</button><button class=tab>Windows</button>
      <div class=tab-panel>apt</div><div class=tab-panel style="display:none">winget</div></div>`,
    ],
    [
      "details",
      "<details><summary>Linux</summary>apt</details><details><summary>Windows</summary>winget</details>",
    ],
    [
      "an accordion",
      `<button aria-expanded=false aria-controls=a>Linux</button><div id=a hidden>apt</div>
      <div class=accordion><button>Windows</button><div style="display:none">winget</div></div>`,
    ],
  ])("keeps %s under their labels", (_, html) => {
    const blocks = blocksOf(html);
    expect(toText(blocks)).toBe("Linux\n\napt\n\nWindows\n\nwinget");
    expect(blocks.map(({ path }) => path)).toEqual([[], ["Linux"], [], ["Windows"]]);
  });
});

describe("paths and anchors", () => {
  const pathsOf = (html) =>
    Object.fromEntries(blocksOf(html).map((block) => [block.text, block.path]));

  it("follows headings, then terms", () => {
    const html = `<h1>os</h1><h2>Files</h2><dl><dt>open(path)</dt><dt>open(fd)</dt><dd>a<dl><dt>mode<dd>b</dl>c</dd>
      <dt>close()</dt><dd>d</dd></dl>e<h3>Flags</h3>f<h2>Processes</h2>g`;
    expect(pathsOf(html)).toMatchObject({
      Files: ["os"],
      a: ["os", "Files", "open(path), open(fd)"],
      b: ["os", "Files", "open(path), open(fd)", "mode"],
      c: ["os", "Files", "open(path), open(fd)"],
      d: ["os", "Files", "close()"],
      e: ["os", "Files"],
      f: ["os", "Files", "Flags"],
      g: ["os", "Processes"],
    });
  });

  it("ends a side box's heading with the box", () => {
    const html =
      '<h2>Care</h2><aside><h2>Tip</h2>a</aside>b<div class="note"><h3>Note</h3>c</div>d';
    expect(pathsOf(html)).toMatchObject({
      a: ["Care", "Tip"],
      b: ["Care"],
      c: ["Care", "Note"],
      d: ["Care"],
    });
  });

  it("shares one array within a section and shortens long terms", () => {
    const [, first, second] = blocksOf(`<dl><dt>${"word ".repeat(100)}<dd><p>a<p>b</dl>`);
    expect(first.path).toBe(second.path);
    expect(first.path[0]).toHaveLength(160);
  });

  it("leads each fragment name to its block", () => {
    const html =
      '<p>a</p><section id="s"><a name="old"></a><h2 id="h">b</h2><p>c <span id="in">d</span></p></section>';
    expect(blocksOf(html).map(({ anchors }) => anchors)).toEqual([
      undefined,
      ["s", "old", "h"],
      ["in"],
    ]);
  });
});

it.each([
  ["Now <del>99</del><ins>79</ins>", "Now ~~99~~79"],
  ["<s><b>$15</b></s> $12 each", "~~$15~~ $12 each"],
  ["<span class=label>Model 87</span><span class=value>5 A</span>", "Model 87 5 A"],
  ["<span class=digit>4</span><span class=digit>2</span>", "42"],
  ["$10<sup>12</sup> in all, or $10<sup>99</sup> each", "$10^12 in all, or $10.99 each"],
  ["log<sub>2</sub>8 is 3", "log_2 8 is 3"],
])("keeps the figures of %s apart", (html, text) => {
  expect(blocksOf(`<p>${html}</p>`)[0].text).toBe(text);
});

it("keeps the folded panel that a plain link in a list of tabs names", () => {
  const blocks = blocksOf(`<ul class=tabs><li><a href=#t1>Linux</a><li><a href=#t2>Mac</a></ul>
    <div id=t1>Use apt.</div><div id=t2 style="display:none">Use brew.</div><div id=t3 hidden>Never.</div>`);
  expect(blocks.map(({ text }) => text)).toEqual(["Linux", "Use apt.", "Mac", "Use brew."]);
});

it("drops line numbers that are marked only as not selectable", () => {
  const line = (number, code) => `<span style="user-select:none">${number}</span>${code}\n`;
  expect(blocksOf(`<pre>${line(1, "a()")}${line(2, "b()")}</pre>`)[0].text).toBe("a()\nb()");
});
