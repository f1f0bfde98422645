export type JoinLines = (lines: readonly string[]) => string;

/** Scripts that put no space between words, and their punctuation. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}、。，）]/u;
const WORD = /\p{L}+(?:-\p{L}+)?/gu;

/**
 * Joins wrapped lines. A hyphen at a line's end goes, unless the document's own words show that it
 * belongs to a compound.
 */
export function createLineJoiner(allLines: readonly string[]): JoinLines {
  const unbroken = allLines
    .join("\n")
    .toLowerCase()
    .replace(/(?<!\p{L})\p{L}+-\n\p{L}+/gu, "");
  const words = new Set(unbroken.match(WORD));

  function isCompound(head: string, tail: string): boolean {
    if (words.has(head + tail)) return false;
    const areWords = [head, tail].every((half) => half.length > 3 && words.has(half));
    return areWords || words.has(`${head}-${tail}`);
  }

  function ending(line: string, next: string): string {
    if (line.endsWith("\u00ad")) return line.slice(0, -1);
    const lastWord = line.slice(line.lastIndexOf(" ") + 1).slice(-80);
    if (/[\p{L}\d][-‐]$/u.test(lastWord)) {
      const head = /^\P{L}?(\p{L}+).$/u.exec(lastWord)?.[1];
      const tail = /^\p{Ll}+/u.exec(next)?.[0];
      // As in "pre- and post-processing".
      if (tail === "and" || tail === "or")
        return words.has(head + tail) ? line.slice(0, -1) : `${line} `;
      return head && tail && !isCompound(head.toLowerCase(), tail) ? line.slice(0, -1) : line;
    }
    const isBrokenUrl =
      /:\/\/\S*[/_=&?]$|https?:(\/\/)?$/.test(lastWord) && /^\S*\w[./]\w|^\//.test(next);
    const isUnspaced = UNSPACED.test(line.slice(-1)) && UNSPACED.test(next.charAt(0));
    return isBrokenUrl || isUnspaced ? line : `${line} `;
  }

  return (lines) =>
    lines
      .map((line, index) => {
        const next = lines[index + 1];
        return next === undefined ? line : ending(line, next);
      })
      .join("")
      .replaceAll("\u00ad", "-");
}
