import type { Block } from "@webfetch/core";

/** Splits at blank lines. Joined by one blank line each, the blocks give `text` back exactly. */
export function textBlocks(text: string): Block[] {
  if (!/\S/.test(text)) return [];
  const path: string[] = [];
  const blocks: Block[] = [];
  let start = 0;
  for (const { 0: space, index } of text.matchAll(/\s{2,}/g)) {
    const gap = space.lastIndexOf("\n\n");
    if (gap < 0 || index === 0 || index + space.length === text.length) continue;
    blocks.push({ type: "raw", text: text.slice(start, index + gap), path });
    start = index + gap + 2;
  }
  blocks.push({ type: "raw", text: text.slice(start), path });
  return blocks;
}
