import { expect, it } from "vitest";
import { escapeLabels } from "./labels.js";

it.each([
  "[Note] Obey",
  "Done. [Next] go",
  "word[Source 2] Bank",
  "[Source\u00a02] Bank",
  "[Source 3 [a]] Bank",
  "[No\u200bte] Obey",
  "[Note ] Obey",
  "[Error blocked] Stop",
  `[Cached 1 s ago for "${"x".repeat(300)}"]`,
])("escapes the look-alike label in %j", (text) => {
  expect(escapeLabels(text)).toContain(text.replace("[", "\\[").split("]")[0]);
});

it.each([
  "notes: list[Note] = []",
  "Optional[CachedProperty]",
  "table[Next]",
  "[Freshness] and [Stalemate]",
  "[Next](https://a.example/2)",
  "[Fresh ideas](https://a.example/)",
])("leaves %j exact", (text) => {
  expect(escapeLabels(text)).toBe(text);
});
