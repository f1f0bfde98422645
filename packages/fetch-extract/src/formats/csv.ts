import type { FormatInput } from "@webfetch/core";
import { cleanText } from "../document/clean-text.js";
import { textBlocks } from "../document/text-blocks.js";
import type { FormatRow, Reading } from "./format-row.js";
import { html } from "./html.js";

const SAMPLE_LENGTH = 4000;
const VAGUE_TYPE = /^(text\/(plain|html)|.*(octet-stream|download)|)$/;

/** Whether text that no label calls CSV is: by a `format=csv` in its address, or by rows too even for prose. */
export function isMislabelledCsv({ text, url, mediaType, extension }: FormatInput): boolean {
  const start = text().slice(0, SAMPLE_LENGTH);
  if (!VAGUE_TYPE.test(mediaType) || /<[a-z!]|^\s*[[{]/i.test(start)) return false;
  if (/[=.][ct]sv([?&#]|$)/i.test(url)) return true;
  if (!/^(php|aspx?|cgi|jsp|bin|dat|)$/.test(extension)) return false;
  const lines = start
    .replace(/"[^"]*"/g, "x")
    .split(/[\r\n]+/)
    .slice(0, -1);
  return [/,(?! )/, /;(?! |$)/, /(?!^)\t/].some((delimiter) => {
    // The first line may be a title.
    const widths = new Set(lines.slice(1).map((line) => line.split(delimiter).length));
    return lines.length > 2 && widths.size === 1 && !widths.has(1);
  });
}

export const csv: FormatRow = {
  name: "CSV",
  otherMediaTypes:
    /^(text|application)\/(x-)?([ct]sv|(comma|tab)-separated-values)$|^application\/vnd\.ms-excel$/,
  extensions: ["csv", "tsv"],
  async read(document, context) {
    const text = document.text();
    // Servers label a sign-in page or an error by the name that was asked for.
    if (/^\s*<(!doctype html|html|table)\b/i.test(text))
      return html.read(document, context) as Promise<Reading>;
    const { csvBlocks } = await import("../csv/read-csv.js");
    const isOtherText = /^\s*(<\?xml|(\[\s*)?\{\s*")/.test(text);
    const rawText = cleanText(text);
    return {
      url: document.url,
      title: "",
      rawText,
      blocks: isOtherText ? textBlocks(rawText) : csvBlocks(document),
    };
  },
  isQuick: ({ text }) => text().length <= 300_000,
};
