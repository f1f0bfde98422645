import { expect, it } from "vitest";
import { labelBlocks } from "./training/align.js";
import { wordF1 } from "./word-f1.js";

it("scores bags of lower-cased words", () => {
  expect(wordF1("A a, b_c é", "a B_C")).toBeCloseTo(2 / 3);
  expect([wordF1("", ""), wordF1("a", ""), wordF1("", "a")]).toEqual([1, 0, 0]);
});

it("labels only the copy of a passage that stands in the expected text's order", () => {
  const blocks = ["how to prime pumps", "sign in", "how to prime pumps", "fill it with water"];
  const labels = labelBlocks(blocks, "How to prime pumps\n\nFill it with water.");
  expect(labels.map(({ share }) => share)).toEqual([0, 0, 1, 1]);
});
