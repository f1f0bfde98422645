import { collapseSpaces, detach } from "../strings.js";

/** Markdown around a stretch of text, such as a link's brackets. */
interface Mark {
  open: string;
  close: string;
  /** Where its text starts; undefined until it has some. */
  start?: number;
  /** For a mark that the plain text shows too: where it starts there. */
  textStart?: number;
}

export interface LineText {
  text: string;
  markdown?: string;
}

const MIN_LINK_LABEL = 12;

/** Text that Markdown would take for a heading, a quotation or a fence. */
const FALSE_BLOCK_START = /^(?=#{1,6} |> |```|~~~)/gm;
const MAY_START_BLOCK = /^[#>`~]/;

function codeSpan(code: string): string {
  if (!code.includes("`")) return `\`${code}\``;
  let longest = 0;
  for (const [run] of code.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  const fence = "`".repeat(longest + 1);
  return `${fence} ${code} ${fence}`;
}

/** Gathers one block's inline content as plain text and as Markdown, spaced as a browser would. */
export class Line {
  private text = "";
  /** The Markdown so far, in pieces, so that a closing mark can rewrite what it encloses. */
  private readonly pieces: string[] = [];
  private hasMarkup = false;
  private gap = "";
  /** A gap that went before something only Markdown shows, and that the text still owes. */
  private gapInText = "";
  private readonly marks: Mark[] = [];
  /** The last piece of text added, or nothing after a space. */
  lastWords = "";
  /** No space may come before the next text. */
  isGlued = false;

  get length(): number {
    return this.text.length;
  }

  get endsWithBreak(): boolean {
    return this.gap === "\n";
  }

  /** Returns how many characters were added. */
  add(source: string): number {
    const spaced = collapseSpaces(source);
    const words = spaced.trim();
    if (spaced.charCodeAt(0) === 32) this.separate();
    if (!words) return 0;
    if (this.isGlued) this.gap = "";
    this.isGlued = false;
    this.text += this.text ? (this.gap || this.gapInText) + words : words;
    this.gapInText = "";
    this.write(words);
    this.lastWords = words;
    if (spaced.charCodeAt(spaced.length - 1) === 32) this.separate();
    return words.length;
  }

  /** Adds a sign of ours, outside any mark that has no text yet. */
  addUnmarked(sign: string, gap = this.gap): void {
    this.text += this.text ? gap + sign : sign;
    this.pieces.push(this.pieces.length > 0 ? gap + sign : sign);
    this.gap = this.lastWords = "";
  }

  /** Adds what only Markdown shows, such as an image. */
  addMarkup(markdown: string): void {
    this.gapInText ||= this.gap;
    this.write(markdown);
    this.hasMarkup = true;
  }

  separate(): void {
    this.gap ||= " ";
    this.lastWords = "";
  }

  /** Replaces the space or break that the next text would follow. */
  breakWith(gap: string): void {
    this.gap = gap;
    this.lastWords = "";
  }

  openMark(open: string, close: string): void {
    this.marks.push({ open, close });
  }

  /** A mark that the plain text shows too. */
  openTextMark(sign: string): void {
    this.marks.push({ open: sign, close: sign, textStart: this.text.length });
  }

  closeMark(): void {
    const mark = this.marks.pop();
    if (mark) this.seal(mark);
  }

  /** Ends the block. Marks that are still open carry on into the next. */
  take(): LineText {
    for (const mark of this.marks.toReversed()) {
      this.seal(mark);
      // A link around a whole card is given once, not on each of its lines.
      if (mark.open === "[" && this.text.length > MIN_LINK_LABEL) mark.open = mark.close = "";
    }
    const text = detach(this.text);
    const written = this.hasMarkup ? detach(this.pieces.join("")) : text;
    const mayMislead = MAY_START_BLOCK.test(written) || written.includes("\n");
    const markdown = mayMislead ? written.replace(FALSE_BLOCK_START, "\\") : written;
    this.text = this.gap = this.lastWords = "";
    this.pieces.length = 0;
    this.hasMarkup = false;
    return markdown === text ? { text } : { text, markdown };
  }

  get isBlank(): boolean {
    return this.pieces.length === 0;
  }

  private write(piece: string): void {
    if (this.gap && this.pieces.length > 0) this.pieces.push(this.gap);
    this.gap = "";
    for (const mark of this.marks) mark.start ??= this.pieces.length;
    this.pieces.push(piece);
  }

  private seal(mark: Mark): void {
    if (mark.start === undefined) return;
    const inner = this.pieces.splice(mark.start).join("");
    mark.start = undefined;
    if (mark.textStart !== undefined) {
      const marked = this.text.slice(mark.textStart).replace(/\S.*/s, (words) => wrap(words, mark));
      this.text = this.text.slice(0, mark.textStart) + marked;
      mark.textStart = 0;
    }
    this.pieces.push(this.text ? wrap(inner, mark) : inner);
    this.hasMarkup = true;
  }
}

function wrap(inner: string, { open, close }: Mark): string {
  if (open === "`") return codeSpan(inner);
  if (open !== "[") return /[\p{L}\p{N}]/u.test(inner) ? open + inner + close : inner;
  const isBalanced = inner.includes("[") === inner.includes("]");
  return open + (isBalanced ? inner : inner.replace(/[[\]]/g, "\\$&")) + close;
}
