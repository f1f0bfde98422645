import fc from "fast-check";
import { expect, it } from "vitest";
import { sentences } from "./sentences.js";

const split = (text, max) => sentences(text, max).map(({ start, end }) => text.slice(start, end));

it.each([
  [["Dr. Ames met J. R. Ode in the U.S. Senate.", "It rained!", "Did it?"], " "],
  [["Use v3.12, e.g. with 0.05% drift.", "“Done.”", "Next.[12]", "Last"], " "],
  [["Er kam am 3. Oktober an.", "Dann ging er."], " "],
  [["灯塔很高。", "它建于何时？", "很久以前。"], ""],
  [["यह पुराना है।", "वह नया है।"], " "],
  [["هل هو قديم؟", "نعم."], " "],
  [["Name: Ada", "Role: pilot"], "\n"],
])("splits %j", (parts, glue) => {
  expect(split(parts.join(glue))).toEqual(parts);
});

it("reads through a wrapped line", () => {
  const wrapped = "The keeper climbed all one hundred and twelve steps of\nthe tower.";
  expect(split(`${wrapped} Then he slept.`)).toEqual([wrapped, "Then he slept."]);
});

it("cuts an overlong sentence at a pause", () => {
  expect(split("alpha beta gamma delta, epsilon zeta eta theta", 30)).toEqual([
    "alpha beta gamma delta,",
    "epsilon zeta eta theta",
  ]);
});

it("loses no text and splits no character", () => {
  const unit = fc.constantFrom("a", "B", ". ", "\n", "😀", "。", "ก", " ");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 300, size: "max" }), (text) => {
      const parts = split(text, 20);
      expect(parts.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      expect(parts.every((part) => part.length <= 20 && part.isWellFormed())).toBe(true);
    }),
    { seed: 2 },
  );
});
