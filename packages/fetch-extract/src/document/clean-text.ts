import { stripVTControlCharacters } from "node:util";

/** Control codes but tab and line feed; marks that reorder text on screen; invisible tag letters. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

/** Well-formed text with `\n` line ends and nothing that a terminal would act on. */
export function cleanText(text: string): string {
  const plain = text.includes("\x1b[") ? stripVTControlCharacters(text) : text;
  return plain
    .toWellFormed()
    .replace(/\r\n?|[\f\v\x85]/g, "\n")
    .replace(UNPRINTABLE, "");
}
