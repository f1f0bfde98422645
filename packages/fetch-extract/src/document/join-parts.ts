import type { Block } from "@webfetch/core";
import { shorten } from "../html/strings.js";
import { HeadingTrail } from "./heading-trail.js";

const MAX_LABEL_LENGTH = 160;

export const heading = (level: number, text: string): Block => ({
  type: "heading",
  level: Math.min(level, 6),
  text,
  path: [],
});

export const paragraph = (text: string): Block => ({ type: "paragraph", text, path: [] });

export const linkedParagraph = (text: string, markdown = text): Block => ({
  ...paragraph(text),
  ...(markdown !== text && { markdown }),
});

/** Marks blocks as outside the main content, where a query still finds them. */
export function asBoilerplate(blocks: Block[]): Block[] {
  for (const block of blocks) block.boilerplate = true;
  return blocks;
}

/** Moves headings down, so that they come under one of this level. */
export function underLevel(level: number, blocks: Block[]): Block[] {
  const headings = blocks.filter((block) => block.type === "heading");
  const top = headings.reduce((least, block) => Math.min(least, block.level), level + 1);
  for (const block of headings) block.level = Math.min(6, block.level + level + 1 - top);
  return blocks;
}

/** Chapters, cells or entries as one document: each block's path gains the headings before its part. */
export function joinParts(parts: Block[][]): Block[] {
  const trail = new HeadingTrail();
  for (const blocks of parts) {
    let above = trail.path;
    for (const block of blocks) {
      const own = block.path;
      const isHeading = block.type === "heading";
      const path = isHeading
        ? trail.enter(block.level, shorten(block.text, MAX_LABEL_LENGTH))
        : trail.path;
      if (isHeading && own.length === 0) above = path;
      block.path = own.length === 0 ? path : above.length === 0 ? own : [...above, ...own];
    }
  }
  return parts.flat();
}
