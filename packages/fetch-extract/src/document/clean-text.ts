import { stripVTControlCharacters } from "node:util";
import { printable } from "@webfetch/core/text";

/** Well-formed text with `\n` line ends and nothing that a terminal would act on. */
export function cleanText(text: string): string {
  const plain = text.includes("\x1b[") ? stripVTControlCharacters(text) : text;
  return printable(plain.replace(/\r\n?|[\f\v\x85]/g, "\n"));
}
