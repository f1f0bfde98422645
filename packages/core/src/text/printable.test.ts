import { expect, it } from "vitest";
import { printable } from "./printable.js";

it("drops control codes, direction overrides and tag letters, and mends half an emoji", () => {
  expect(printable("a\x1b[2J\0\r\x9b\u202eb\u2066\u{e0041}\ufeff\ud83d")).toBe("a[2Jb\ufffd");
});

it("keeps tabs, line feeds and the joiners that spelling needs", () => {
  const text = "a\tb\nمی\u200cخواهم 👩\u200d🔬";
  expect(printable(text)).toBe(text);
});
