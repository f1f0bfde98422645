import { expect, it } from "vitest";
import { terms, words } from "./words.js";

it("keeps identifiers and numbers whole", () => {
  const expected = ["c++", "c#", "v3.12", "max_tokens", "0.05", "1,200", "end"];
  expect(words("C++, C#, v3.12 max_tokens 0.05% 1,200 end.")).toEqual(expected);
  expect(words("C++, C#, v3.12 max_tokens 0.05% 1,200 end. Я")).toEqual([...expected, "я"]);
});

it("folds case, accents and width", () => {
  expect(words("Café İSTANBUL ＡＢＣ Ώρα")).toEqual(["cafe", "istanbul", "abc", "ωρα"]);
});

it("stems English and pairs the characters of scripts without spaces", () => {
  expect(terms("Running 東京都 tests")).toEqual(["run", "東京", "京都", "test"]);
});
