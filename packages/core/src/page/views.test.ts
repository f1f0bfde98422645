import { expect, it } from "vitest";
import type { Block } from "./types.js";
import { toMarkdown, toText } from "./views.js";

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
