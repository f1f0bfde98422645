import { type Block, type Page, WebfetchError } from "@webfetch/core";
import type { Document } from "./document.js";
import { findFragment } from "./sections.js";

interface Lines {
  /** Offsets in the document's text. Absent if the page has no lines to count. */
  span?: [start: number, end: number];
  note: string;
}

const LINES = /#L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?$/;

const GITHUB_FILE = /^(https?:\/\/)?(www\.)?github\.com(\/[^/?#]+){2}\/blob\/[^?#]+#/i;

const isPlain = (blocks: Block[]): boolean => blocks.every(({ type }) => type === "raw");

/** The address of a GitHub file's source, if `url` asks for lines that its rendered `blocks` lack. */
export function sourceAddress(url: string, blocks: Block[]): string | undefined {
  const address = url.trim();
  const needsSource = LINES.test(address) && GITHUB_FILE.test(address) && !isPlain(blocks);
  return needsSource ? address.replace("#", "?plain=1#") : undefined;
}

/** Line numbers in the address of a CSV file, a feed or a notebook are those of the file's own text. */
export const withCountableLines = <P extends Page>(page: P, url: string): P =>
  page.rawText && LINES.test(url.trim()) && !findFragment(page.blocks, url)
    ? { ...page, blocks: [{ type: "raw", text: page.rawText, path: [] }] }
    : page;

/** The lines that `#L10-L40` names in a plain text. `#L10` runs from there to the end. */
export function linesAsked({ blocks, text }: Document, url: string): Lines | undefined {
  const [, from, to] = LINES.exec(url.trim()) ?? [];
  if (!from || findFragment(blocks, url)) return undefined;
  if (!isPlain(blocks)) return { note: "Line numbers were ignored: this is not plain text." };
  const lines = text.replace(/\n$/, "").split("\n");
  const ends = [Number(from), Number(to ?? Number.POSITIVE_INFINITY)];
  const first = Math.max(1, Math.min(...ends));
  const last = Math.max(first, Math.min(lines.length, Math.max(...ends)));
  if (first > lines.length) {
    const message = `Line ${first} is past the end: the file has ${lines.length} lines.`;
    throw new WebfetchError("invalid_argument", message, {
      hint: "The file may have changed. Use a query, or leave the line numbers out.",
    });
  }
  const startOf = (line: number): number =>
    lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  return {
    span: [startOf(first), Math.min(text.length, startOf(last + 1))],
    note: `Lines ${first} to ${last} of ${lines.length}.`,
  };
}
