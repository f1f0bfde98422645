import { toMarkdown } from "@webfetch/core/page";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { extract } from "../index.js";

const read = (source: string) => extract(source, { url: "https://docs.test/guide/start.md" });
const blocksOf = async (source: string) => (await read(source)).blocks;

describe("Markdown", () => {
  it("gives each block its headings, and each heading its anchors", async () => {
    const page = await read(
      'Guide\n=====\n\n## Set *up*!<a name="old"></a>\n\nOne.\n\n### Deep {#d}\n\n## Set up\n\nTwo.',
    );
    expect(page.title).toBe("Guide");
    expect(page.blocks).toMatchObject([
      { level: 1, path: [] },
      { text: "Set up!", path: ["Guide"], anchors: ["old", "set-up"] },
      { text: "One.", path: ["Guide", "Set up!"] },
      { text: "Deep", anchors: ["d", "deep"] },
      { anchors: ["set-up-1"] },
      { text: "Two.", path: ["Guide", "Set up"] },
    ]);
  });

  it("takes escapes and link targets out of the text, and makes links absolute", async () => {
    const [block] = await blocksOf(
      "See [the API](../api.md) \\(v2\\)\\. Use [max\\_len][ref] &amp; `a\\.b`, 2 \\* 3\\.\n\n[ref]: #len",
    );
    expect(block).toMatchObject({
      text: "See the API (v2). Use max_len & a\\.b, 2 * 3.",
      markdown:
        "See [the API](https://docs.test/api.md) (v2). Use [max_len](https://docs.test/guide/start.md#len) & `a\\.b`, 2 \\* 3.",
    });
  });

  it("reads a loosely written bold label, and leaves other asterisks", async () => {
    expect((await read("**Version: **2 takes **kwargs\n\n** Name ** is 2 ** 3")).text).toBe(
      "Version: 2 takes **kwargs\n\nName is 2 ** 3",
    );
  });

  it("keeps angle brackets that are not HTML", async () => {
    const source =
      "Return List<String> with --port <port> if a < b.\n\n<div> is a block element, unlike <span>.\n\n<T>";
    const page = await read(source);
    expect([page.text, toMarkdown(page.blocks)]).toEqual([source, source]);
  });

  it("converts the HTML that is", async () => {
    const { blocks } = await read(
      '# T\n\nPress <kbd>Q</kbd><!-- no --> 10<sup>6</sup> <a href="/x">times</a>.\n\n<TABLE><tr><th>Size</th><th>Price</th></tr>\n\n<tr><td>S</td><td>5</td></tr></TABLE>\n\n<h2>More</h2>\n\nEnd.\n\n<script>alert(1)</script>',
    );
    expect(blocks.slice(1)).toMatchObject([
      { text: "Press Q 10^6 times.", markdown: "Press Q 10^6 [times](https://docs.test/x)." },
      { header: ["Size", "Price"], rows: [["S", "5"]], path: ["T"] },
      { type: "heading", text: "More" },
      { text: "End.", path: ["T", "More"] },
    ]);
  });

  it("goes on reading Markdown inside a component", async () => {
    const blocks = await blocksOf("<Tip>\n```sh\nmake\n\nmake test\n```\n</Tip>");
    expect(blocks[1]).toMatchObject({ type: "code", text: "make\n\nmake test" });
  });

  it("reads nested and numbered lists, quotes and tables", async () => {
    const blocks = await blocksOf(
      "3. a\n1. b\n   + c\n\n> q\n\nKey | Use\n-|-\n`a\\|b` | one<br>[two](x)",
    );
    expect(blocks).toMatchObject([
      { type: "item", ordinal: 3, depth: 0 },
      { type: "item", ordinal: 4, depth: 0 },
      { type: "item", text: "c", depth: 1 },
      { type: "quote", text: "q" },
      { type: "table", header: ["Key", "Use"], rows: [["a|b", "one two"]] },
    ]);
  });

  it("keeps code exact", async () => {
    const code = "# not a heading\n\tif (a<b) *p = \\n;\n\n```inner```  ";
    expect(await blocksOf(`~~~c title="x"\n${code}\n~~~`)).toEqual([
      { type: "code", language: "c", text: code, path: [] },
    ]);
  });

  it("shows an inline image as its alt text", async () => {
    const blocks = await blocksOf(
      `![Logo](data:image/png;base64,${"A".repeat(300_000)}) [run](javascript:go())`,
    );
    expect(blocks).toEqual([{ type: "paragraph", text: "Logo run", path: [] }]);
  });

  it("reads front matter, and does not take a rule for it", async () => {
    const page = await read(
      "---\ntitle: 'It''s here'\nauthor: Ann\ndate: 2024-05-01T10:00:00Z\nlang: en\n---\nBody.",
    );
    expect(page).toMatchObject({
      title: "It's here",
      author: "Ann",
      date: "2024-05-01",
      language: "en",
      text: "Body.",
    });
    expect((await read("---\n\nFirst words.\n\n---\n\nMore.")).text).toBe("First words.\n\nMore.");
  });

  it("loses no text to deep nesting or a comment left open", async () => {
    expect((await read(`${"> ".repeat(500)}deep\n\nafter`)).text).toMatch(/deep\s+after/);
    expect((await read("<!-- starts a comment\n\nafter")).text).toContain("after");
  });
});

describe("any Markdown", () => {
  const pieces = [
    "# ",
    "\n",
    "\n\n",
    "\r\n",
    "- ",
    "1. ",
    "> ",
    "    ",
    "```",
    "|",
    "|-|",
    "---\n",
    "*",
    "_",
    "[",
    "](",
    ")",
    "![",
    "\\",
    "<div>",
    "</div>",
    "<a name=x>",
    "</a>",
    "<!--",
    "-->",
    "&#27;",
    "&#x202e;",
    "&#xd800;",
    "\x1b[2J",
    "\0",
    "\ud83d",
    "title: ",
    "a",
  ];

  it("gives well-formed blocks with no control characters", async () => {
    const source = fc.array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...pieces), weight: 6 },
        fc.string({ unit: "binary", maxLength: 4 }),
      ),
      { maxLength: 60, size: "max" },
    );
    const check = async (parts: string[]) => {
      const { title, markdown, text, blocks } = await read(parts.join(""));
      for (const output of [title, markdown, text, toMarkdown(blocks)]) {
        expect(output.isWellFormed()).toBe(true);
        expect(output).not.toMatch(/[^\P{Cc}\t\n]|\u202e/u);
      }
      expect(blocks.filter((block) => block.type !== "table" && !block.text)).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(source, check), { seed: 11, numRuns: 1500 });
  });

  it.each([
    "[",
    "*a ",
    "<b>",
    "<a ",
    "> ",
    "- ",
    "`a``",
    "![a](",
    "|",
    "<!--",
    "\\",
    "<a name=x></a>\n\n",
    "# a\n",
  ])("comes to an end on a long run of %j", async (piece) => {
    expect((await read(`${piece.repeat(30_000)}\n\n-->\n\nend`)).text).toMatch(/end$/);
  });
});

it("keeps a placeholder that is spelt like an empty element", async () => {
  const line = "Run cp <source> <target>, then view <img> to check.";
  expect((await read(line)).text).toBe(line);
});
