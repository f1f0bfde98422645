import type { Block } from "@webfetch/core";
import { markdownPieces } from "@webfetch/core/page";
import { estimateTokens, lengthWithin } from "@webfetch/core/text";
import { escapeLabels } from "../labels.js";

/** Blocks as one Markdown text. Offsets count its characters. */
export interface Document {
  blocks: Block[];
  text: string;
  /** Where each block starts, and lastly the text's length. */
  starts: number[];
}

export interface Slice {
  text: string;
  /** The offset of the first character left out. */
  end: number;
}

export function toDocument(blocks: Block[]): Document {
  const pieces = markdownPieces(blocks);
  const starts = [0];
  for (const piece of pieces) starts.push((starts.at(-1) ?? 0) + piece.length);
  return { blocks, text: pieces.join(""), starts };
}

/** For a cut inside a table or a code block: the lines that open it, and those that close it. */
function frameAt(
  { blocks, text, starts }: Document,
  offset: number,
): { open: string; close: string } {
  const at = starts.findLastIndex((start) => start < offset);
  const [start = 0, end = 0] = [starts[at], starts[at + 1]];
  const before = offset < end ? text.slice(start, Math.min(offset + 1, start + 4000)) : "";
  const type = blocks[at]?.type;
  const [header = ""] = (type === "table" && /^\|.*\n\|---.*\n/m.exec(before)) || [];
  const [opening = "", fence] = (type === "code" && /^(`{3,}).*\n/m.exec(before)) || [];
  return { open: header || opening, close: fence ? `\n${fence}` : "" };
}

/** The last good place to stop: between blocks, else lines, else sentences, else words. */
function stopBefore({ blocks, text, starts }: Document, from: number, limit: number): number {
  const halfway = (from + limit) / 2;
  const between = starts.findLast(
    (start, at) => start <= limit && blocks[at - 1]?.type !== "heading",
  );
  if (between !== undefined && between > halfway) return between;
  const reach = text.slice(from, limit);
  const stops = [reach.lastIndexOf("\n"), reach.lastIndexOf(". ") + 2, reach.lastIndexOf(" ") + 1];
  return (
    stops.map((stop) => from + stop).find((stop) => stop > Math.max(halfway, from + 2)) ?? limit
  );
}

/** Moves a stop back over headings, which belong with what follows, unless they are all there is. */
function beforeHeadings({ blocks, text, starts }: Document, from: number, stop: number): number {
  const end = from + text.slice(from, stop).trimEnd().length;
  const last = starts.findLastIndex((start) => start < end);
  if (blocks[last]?.type !== "heading") return stop;
  const first = blocks.findLastIndex(({ type }, at) => at < last && type !== "heading") + 1;
  const start = starts[first] ?? from;
  return text.slice(from, start).trim() ? start : stop;
}

/** As much of the text from `offset` to `end` as fits. It always gets further than `offset`. */
export function slice(document: Document, offset: number, end: number, maxTokens: number): Slice {
  const { text } = document;
  const from = /[\udc00-\udfff]/.test(text.charAt(offset)) ? offset - 1 : offset;
  const { open } = frameAt(document, from);
  const opening = estimateTokens(open) < maxTokens / 2 ? open : "";
  const firstCharacter = String.fromCodePoint(text.codePointAt(from) ?? 0).length;
  for (let room = maxTokens - estimateTokens(opening); ; ) {
    const limit = from + Math.max(firstCharacter, lengthWithin(text.slice(from, end), room));
    const stop =
      limit >= end ? end : beforeHeadings(document, from, stopBefore(document, from, limit));
    const body = text.slice(from, stop).replace(/^\n+/, "");
    const shown = opening + body + frameAt(document, stop).close;
    const cost = estimateTokens(escapeLabels(shown));
    if (cost <= maxTokens || room < 2) return { text: shown, end: stop };
    room = Math.min(room - 1, (room * maxTokens) / cost);
  }
}
