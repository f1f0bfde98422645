import type { Block } from "@webfetch/core";
import { clip, estimateTokens, oneLine } from "@webfetch/core/text";
import { escapeLabels } from "../labels.js";

const LONGEST_HEADING_TOKENS = 20;

/** The headings, to as many levels as fit in `maxTokens`. Empty if there is nothing to choose from. */
export function outline(blocks: Block[], maxTokens: number): string {
  const headings = blocks.filter((block) => block.type === "heading");
  const levels = [...new Set(headings.map(({ level }) => level))].sort((a, b) => a - b);
  const linesTo = (deepest: number): string[] =>
    headings
      .filter(({ level }) => level <= deepest)
      .slice(0, maxTokens)
      .map(
        ({ level, text }) =>
          `${"  ".repeat(levels.indexOf(level))}- ${clip(escapeLabels(oneLine(text)), LONGEST_HEADING_TOKENS)}`,
      );

  let lines: string[] = [];
  for (const level of levels) {
    const deeper = linesTo(level);
    if (lines.length > 2 && estimateTokens(deeper.join("\n")) > maxTokens) break;
    lines = deeper;
  }
  let left = maxTokens - 12;
  const shown = lines.filter((line) => {
    left -= estimateTokens(line) + 1;
    return left >= 0;
  });
  if (shown.length < 2) return "";
  return [
    "[Outline] Pass one as section:",
    ...shown,
    ...(shown.length < lines.length ? ["…"] : []),
  ].join("\n");
}
