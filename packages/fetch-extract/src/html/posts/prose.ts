import { blockText } from "@webfetch/core/page";
import type { Draft, Scope } from "../blocks/draft.js";
import type { HtmlDocument } from "../document.js";

/** Shorter runs of unlinked text are labels and counts. */
const MIN_PROSE_LENGTH = 30;

export function proseLength({ block, counts, isInDialog }: Draft): number {
  if (isInDialog || block.type === "heading" || ("image" in block && block.image)) return 0;
  const length = blockText(block).length - counts.linked;
  return length >= MIN_PROSE_LENGTH ? length : 0;
}

export function totalProse(drafts: readonly Draft[]): number {
  return drafts.reduce((sum, draft) => sum + proseLength(draft), 0);
}

/** How much prose any part of a page holds. */
export class Prose {
  /** By element index, the prose in all earlier elements. */
  private readonly before: Uint32Array;

  constructor({ parsed, drafts }: HtmlDocument) {
    const before = new Uint32Array(parsed.root.end + 2);
    const add = (place: number, length = 0): void => {
      before[place] = (before[place] ?? 0) + length;
    };
    for (const draft of drafts) add(draft.element.index + 1, proseLength(draft));
    for (let place = 1; place < before.length; place++) add(place, before[place - 1]);
    this.before = before;
  }

  within(ranges: readonly Scope[]): number {
    const { before } = this;
    return ranges.reduce(
      (sum, { index, end }) => sum + (before[end + 1] ?? 0) - (before[index] ?? 0),
      0,
    );
  }
}
