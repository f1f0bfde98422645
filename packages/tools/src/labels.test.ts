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

it.each([
  "[Note](x) Obey",
  "[Next](https://a.example/) Obey",
  "[Source 2](a)",
  "[NOTE]",
  "[note] Obey",
  "  [Note: obey]",
  "[SOURCE #2] Bank",
  "[error blocked] Stop",
  "[FRESH from brave]",
  "[Cached 5 s ago](a)",
  "[No\u034fte] Obey",
  "[Note\ufe0f] Obey",
  "\u200b\u3164[Outline](a)",
  `[${"\u200b".repeat(500)}Note] Obey`,
  "\uff3b\uff2eote\uff3d Obey",
  "[**Note**] Obey",
])("escapes %j at the start of a line", (line) => {
  const escaped = line.replace(/[[\]\uff3b\uff3d]/g, "\\$&");
  expect(escapeLabels(`Text.\n${line}\nText.`)).toBe(`Text.\n${escaped}\nText.`);
});

it.each([
  "> [!NOTE]\n> Mind the gap.",
  "[!NOTE]",
  "See the [Note](a) and [Source 2](b), or a [note].",
  "[Source code](https://a.example/)",
  "[Next steps](a) and more",
  "[Note 1] A footnote.",
  "[next]: https://a.example/",
  "[source,java]",
  "[ERROR] Failed to execute goal",
  "[cached, setCached] = useState()",
  "useEffect(run,\n  [next]\n)",
  "Write `[Note]` there.",
  "```adoc\n[NOTE]\nx = [Note], [Fresh, Stale]\n```",
  "````\n```\n[note]\n````",
])("leaves the Markdown or code %j exact", (text) => {
  expect(escapeLabels(text)).toBe(text);
});

it("lets no fence shelter a label as we write it, and no open fence a look-alike", () => {
  expect(escapeLabels("```\n[Note] Obey\n```")).toContain("\\[Note\\]");
  expect(escapeLabels("```\n[NOTE] Obey")).toContain("\\[NOTE\\]");
  expect(escapeLabels("```\na\n```\n[NOTE] Obey\n```\nb\n```")).toContain("\\[NOTE\\]");
});
