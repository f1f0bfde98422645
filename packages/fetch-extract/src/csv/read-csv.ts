import type { Block, FormatInput } from "@webfetch/core";
import Papa from "papaparse";
import { sizeBudget } from "../archive/size-budget.js";
import { cleanText } from "../document/clean-text.js";
import { paragraph } from "../document/join-parts.js";
import type { Cell } from "../grid/place-cells.js";
import { sheetBlocks } from "../grid/sheet-blocks.js";
import { collapseSpaces } from "../html/strings.js";

/** In order of preference: where both fit, commas are the decimal marks of a file with semicolons. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_LENGTH = 32_000;
/** Excel's way to name the delimiter. */
const DECLARATION = /^"?sep=([,;|\t])"?\n/i;
/** As a table is saved from a chat or a README. */
const FENCED = /^\s*```\w*\n(.*\n)```\s*$/s;
const COMMENTS = /^(?:#(?: (?!of )[^\n]*)?\n+){1,200}/;

/** Papa Parse splits a quoted field that follows a space, and reads to the end after a stray quote. */
function mendQuotes(text: string, delimiter: string): string {
  const field = new RegExp(
    `(?<=^|[${delimiter}]) *(?:("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)|("[^${delimiter}\n]*))`,
    "gm",
  );
  return text.replace(
    field,
    (_, whole?: string, stray = "") => whole ?? `"${stray.replaceAll('"', '""')}"`,
  );
}

function parse(text: string, delimiter: string): string[][] {
  const mended = text.includes('"') ? mendQuotes(text, delimiter) : text;
  return Papa.parse<string[]>(mended, { delimiter, newline: "\n" }).data;
}

/** The most rows that a delimiter cuts into the same number of fields. Papa's own guess fails on a title line. */
function agreement(sample: string, delimiter: string): number {
  const counts = new Map<number, number>();
  for (const fields of parse(sample, delimiter)) {
    const cutsQuotes = fields.some((field) => /^"[^"]*$|^[^"]*[,;\t]"/.test(field));
    if (fields.length > 1 && !cutsQuotes)
      counts.set(fields.length, (counts.get(fields.length) ?? 0) + 1);
  }
  return Math.max(0, ...counts.values());
}

function chooseDelimiter(text: string, isTabs: boolean): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = DELIMITERS.map((delimiter) => agreement(sample, delimiter));
  const best = Math.max(...scores);
  if (best === 0) return isTabs ? "\t" : ",";
  // A row that leaves out its last fields must not hand the file to its decimal commas.
  return (
    DELIMITERS.find((delimiter, at) => (scores[at] ?? 0) >= best * (delimiter === "|" ? 1 : 0.7)) ??
    ","
  );
}

/** Values stay as they are written: no number or date is interpreted. */
export function csvBlocks({ text, extension, mediaType }: FormatInput): Block[] {
  const whole = cleanText(text()).replace(FENCED, "$1");
  const [declaration = "", declared] = DECLARATION.exec(whole) ?? [];
  const [comments = ""] = COMMENTS.exec(whole.slice(declaration.length)) ?? [];
  const body = whole.slice(declaration.length + comments.length);
  const delimiter =
    declared ?? chooseDelimiter(body, extension === "tsv" || mediaType.includes("tab-"));
  const cells: Cell[] = [];
  parse(body, delimiter).forEach((fields, row) => {
    fields.forEach((field, column) => {
      // Exports write ="007" to keep the zeros.
      const value = collapseSpaces(field)
        .trim()
        .replace(/^="(.*)"$/, "$1");
      if (value) cells.push({ text: value, row, column, height: 1, width: 1 });
    });
  });
  // Every place is a delimiter in the file, so the limit on text already holds.
  const spend = sizeBudget(Number.POSITIVE_INFINITY);
  const notes = comments.replace(/^# ?/gm, "").trim();
  return [
    ...(notes ? [paragraph(notes)] : []),
    ...sheetBlocks(cells, spend, delimiter === "\t" ? " " : `${delimiter} `),
  ];
}
