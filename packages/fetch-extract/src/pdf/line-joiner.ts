export type JoinLines = (lines: readonly string[]) => string;

/** Scripts that put no space between words, and their punctuation. */
const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\u3001-\u303f\uff01-\uff60ー・]/u;
const WORD = /\p{L}+(?:-\p{L}+)?/gu;

/**
 * Joins wrapped lines. A hyphen at a line's end goes, unless the document's own words show that it
 * belongs to a compound.
 */
export class LineJoiner {
  readonly #words = new Set<string>();

  learn(lines: readonly string[]): void {
    const text = lines.join("\n").toLowerCase();
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const isHalf = text.startsWith("-\n", index + word.length) || text.endsWith("-\n", index);
      if (!isHalf) this.#words.add(word);
    }
  }

  readonly join: JoinLines = (lines) =>
    lines
      .map((line, index) => {
        const next = lines[index + 1];
        return next === undefined ? line : this.#ending(line, next);
      })
      .join("")
      .replaceAll("\u00ad", "-");

  #isCompound(head: string, tail: string): boolean {
    const words = this.#words;
    if (words.has(head + tail)) return false;
    const areWords = [head, tail].every((half) => half.length > 3 && words.has(half));
    return areWords || words.has(`${head}-${tail}`);
  }

  #ending(line: string, next: string): string {
    if (line.endsWith("\u00ad")) return line.slice(0, -1);
    const lastWord = line.slice(line.lastIndexOf(" ") + 1).slice(-80);
    if (/[\p{L}\d][-‐]$/u.test(lastWord)) {
      const head = /^\P{L}?(\p{L}+).$/u.exec(lastWord)?.[1];
      const tail = /^\p{Ll}+/u.exec(next)?.[0];
      // As in "pre- and post-processing".
      if (tail === "and" || tail === "or")
        return this.#words.has(head + tail) ? line.slice(0, -1) : `${line} `;
      return head && tail && !this.#isCompound(head.toLowerCase(), tail) ? line.slice(0, -1) : line;
    }
    const isBrokenUrl =
      /:\/\/\S*[/_=&?]$|https?:(\/\/)?$/.test(lastWord) && /^\S*\w[./]\w|^\//.test(next);
    const isUnspaced = UNSPACED.test(line.slice(-1)) && UNSPACED.test(next.charAt(0));
    return isBrokenUrl || isUnspaced ? line : `${line} `;
  }
}
