import { printable } from "../text/printable.js";

/** Joiners are spelling, and stay. */
const ZERO_WIDTH_SPACE = /[\u200b\u2060]/g;

/** Untrusted text as one printable line of at most `maxLength` characters. */
export function oneLine(text: string, maxLength: number): string {
  const line = printable(text.replace(/[\s\x85]+/g, " "))
    .replace(ZERO_WIDTH_SPACE, "")
    .trim();
  if (line.length <= maxLength) return line;
  const start = line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "");
  return `${start}…`;
}
