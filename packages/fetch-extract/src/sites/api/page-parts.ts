import type { Block, Post } from "@webfetch/core";
import { oneLine } from "@webfetch/core/text";
import * as v from "valibot";
import { cleanText } from "../../document/clean-text.js";
import { paragraph } from "../../document/join-parts.js";

const DEEPEST_LEVEL = 6;

/** A title or a name in a reply, as one clean line. */
export const cleanLine = (text: string): string => oneLine(cleanText(text));

export const line: v.GenericSchema<string, string> = v.pipe(v.string(), v.transform(cleanLine));

/** As `YYYY-MM-DD`, from epoch milliseconds. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const linkItem = (text: string, url: string): Block => ({
  type: "item",
  depth: 0,
  text,
  markdown: `[${text.replace(/[\\[\]]/g, "\\$&")}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})`,
  path: [],
});

/** A heading, and `blocks` moved under it. */
export function section(title: string, blocks: readonly Block[]): Block[] {
  // Blocks under one heading share their path, which the cache and the ranker rely on for speed.
  const paths = new Map<readonly string[], readonly string[]>();
  const nested = blocks.map((block): Block => {
    const path = paths.get(block.path) ?? [title, ...block.path];
    paths.set(block.path, path);
    if (block.type !== "heading") return { ...block, path };
    return { ...block, path, level: Math.min(block.level + 1, DEEPEST_LEVEL) };
  });
  return [{ type: "heading", level: 1, text: title, path: [] }, ...nested];
}

/** `blocks` as one post of a thread, which the `anchors` lead to. */
export function asPost(blocks: readonly Block[], post: Post, anchors: string[]): Block[] {
  // A post with no words, such as an approval, still has its label to show.
  const [first = paragraph("(No text.)"), ...rest] = blocks;
  const opening = { ...first, anchors: [...anchors, ...(first.anchors ?? [])] };
  return [opening, ...rest].map((block) => ({ ...block, post }));
}
