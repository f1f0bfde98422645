/** Controls, and the invisible marks that can hide or reorder text. Joiners are spelling, and stay. */
const INVISIBLE = /\p{Cc}|[\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

/** Untrusted text as one printable line of at most `maxLength` characters. */
export function oneLine(text: string, maxLength: number): string {
  const line = text
    .replace(/[\s\x85]+/g, " ")
    .replace(INVISIBLE, "")
    .trim();
  if (line.length <= maxLength) return line.toWellFormed();
  const start = line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "");
  return `${start.toWellFormed()}…`;
}
