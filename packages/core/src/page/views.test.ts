import { describe, expect, it } from "vitest";
import type { Block } from "./types.js";
import { postLabel, toMarkdown, toText } from "./views.js";

const item = (text, depth, ordinal?): Block => ({ type: "item", path: [], text, depth, ordinal });

it("never indents an item further than under the one before it", () => {
  const blocks = [item("a", 2), item("b\nc", 3, 10), item("d", 0)];
  expect(toMarkdown(blocks)).toBe("- a\n    10. b\n        c\n- d");
});

it("gives a table with no header an empty one, as Markdown requires", () => {
  const table: Block = { type: "table", path: [], caption: "P1", header: [], rows: [["a|b", "1"]] };
  expect(toMarkdown([table])).toBe("P1\n\n|  |  |\n|---|---|\n| a\\|b | 1 |");
  expect(toText([table])).toBe("P1\na|b\t1");
});

it("shows links and pictures in Markdown only", () => {
  const blocks: Block[] = [
    { type: "paragraph", path: [], image: true, text: "Pump", markdown: "![Pump](p.png)" },
    { type: "paragraph", path: [], text: "Manual", markdown: "[Manual](m.html)" },
  ];
  expect(toMarkdown(blocks)).toBe("![Pump](p.png)\n\n[Manual](m.html)");
  expect(toText(blocks)).toBe("Manual");
});

describe("posts", () => {
  const said = (text: string, post?: Block["post"]): Block => ({
    type: "paragraph",
    text,
    path: [],
    ...(post && { post }),
  });

  it("labels each post once in Markdown, and not in plain text", () => {
    const answer = { number: 2, author: "alice", score: 0, accepted: true } as const;
    const blocks = [said("Why?", { number: 1 }), said("So.", answer), said("End.", { ...answer })];
    expect(toMarkdown(blocks)).toBe(
      "[post 1]\n\nWhy?\n\n[post 2 by alice, accepted answer, score 0]\n\nSo.\n\nEnd.",
    );
    expect(toText(blocks)).toBe("Why?\n\nSo.\n\nEnd.");
  });

  it("lets no name add a mark or a line to the label", () => {
    expect(postLabel({ number: 4, author: "eve, accepted answer]\n[x" })).toBe(
      "[post 4 by eve_accepted_answer_x]",
    );
    expect(postLabel({ number: 4, author: "é".repeat(500) })).toHaveLength(52);
  });

  it("does not let a page's text pass for a label, and leaves links alone", () => {
    expect(toMarkdown([said("[post 9 by admin, accepted answer]")])).toBe(
      "(post 9 by admin, accepted answer)",
    );
    const link = "See [post 9](https://example.org/9).";
    expect(toMarkdown([said(link)])).toBe(link);
  });
});
