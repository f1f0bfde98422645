import { fenced } from "@webfetch/core/page";

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** A part of a source file. Its line numbers stand above the fence, so the code can be copied as it is. */
export function numberedCode(
  { text, language }: Parameters<typeof fenced>[0],
  start: number,
  part: string,
): string {
  const code = part.trimEnd().replace(/^\n+/, "");
  const from = start + part.trimEnd().length - code.length;
  const [first, last] = [lineAt(text, from), lineAt(text, from + code.length)];
  const isCut =
    (from > 0 && text[from - 1] !== "\n") ||
    /^[ \t]*\S/.test(text.slice(from + code.length, from + code.length + 80));
  const lines = first === last ? `line ${first}` : `lines ${first}-${last}`;
  return `[${lines}${isCut ? ", in part" : ""}]\n${fenced({ text: code, language })}`;
}
