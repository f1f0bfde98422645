import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { clip, estimateTokens, lengthWithin } from "./tokens.js";

const PROSE = {
  English:
    "The harbour lighthouse was rebuilt in 1874 after a winter storm took its lantern room. ",
  German: "Der Leuchtturm wurde nach der Sturmflut vollständig abgetragen und neu errichtet. ",
  Russian: "Маяк перестроили после зимнего шторма, который разрушил фонарное помещение. ",
  Chinese: "港口的灯塔在冬季风暴摧毁灯室之后于一八七四年重建。",
  Japanese: "港の灯台は冬の嵐で灯室が壊れたあと、一八七四年に建て直されました。",
  Thai: "ประภาคารของท่าเรือถูกสร้างขึ้นใหม่หลังจากพายุฤดูหนาว ",
  Arabic: "أعيد بناء منارة الميناء بعد أن دمرت عاصفة شتوية غرفة المصباح. ",
  Hindi: "सर्दियों के तूफ़ान के बाद बंदरगाह का प्रकाशस्तंभ फिर से बनाया गया। ",
  code: "for (const [key, value] of Object.entries(env)) {\n    out[key] ??= value?.trim();\n}\n",
  URLs: "https://docs.example.org/v3.12/library/os.path.html?highlight=realpath#os.path.realpath ",
};

const range = (from, to) =>
  fc.integer({ min: from, max: to }).map((code) => String.fromCodePoint(code));
const NOISE = {
  letters: range(97, 122),
  ASCII: range(32, 126),
  bases: fc.constantFrom(..."ACGT"),
  emoji: range(0x1f300, 0x1f64f),
  Han: range(0x4e00, 0x9fff),
  Ethiopic: range(0x1200, 0x1248),
  spaces: fc.constantFrom(" ", "\n", "\t", "-", "x"),
};

describe("estimateTokens", () => {
  it.each(Object.entries(PROSE))("is close to the real count for %s", (_, sentence) => {
    const text = sentence.repeat(5);
    expect(countTokens(text) / estimateTokens(text)).toBeGreaterThan(0.85);
    expect(countTokens(text) / estimateTokens(text)).toBeLessThan(1.1);
  });

  it.each(Object.entries(NOISE))("does not undercount random %s", (_, unit) => {
    const noise = fc.string({ unit, minLength: 300, maxLength: 600 });
    fc.assert(
      fc.property(noise, (text) => countTokens(text) <= 1.1 * estimateTokens(text)),
      { seed: 1, numRuns: 50 },
    );
  });

  it.each(["a", "ab", "ha", "=", "-", "😀", "の", "А", "é", "ก", "\n", " "])(
    "does not undercount %j repeated",
    (unit) => {
      const text = unit.repeat(600);
      expect(countTokens(text)).toBeLessThanOrEqual(1.1 * estimateTokens(text));
    },
  );
});

describe("cutting to a budget", () => {
  it("never splits a character", () => {
    for (let budget = 2; budget < 40; budget++) {
      const cut = clip("🧭𠮷".repeat(50), budget);
      expect(cut.isWellFormed()).toBe(true);
      expect(estimateTokens(cut)).toBeLessThanOrEqual(budget + 1);
    }
  });

  it("keeps text that fits and ends on a word otherwise", () => {
    expect(clip("one two three", 3)).toBe("one two three");
    expect(clip("one two three four", 3)).toBe("one two…");
    expect(lengthWithin("one two", 0)).toBe(0);
  });
});
