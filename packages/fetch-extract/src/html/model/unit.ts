import type { Block } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import type { Draft } from "../blocks/draft.js";
import { type Box, Totals } from "./box.js";
import { TextShape } from "./text-shape.js";

const TYPE_CODES: Record<Block["type"], number> = {
  heading: 0,
  term: 1,
  paragraph: 2,
  quote: 3,
  item: 4,
  table: 5,
  code: 6,
  raw: 6,
};

const MIN_PROSE_SIZE = 60;

/** A block as the model sees it. */
export class Unit extends Totals {
  readonly shape: TextShape;
  readonly typeCode: number;
  /** The length of its text, in characters. */
  readonly length: number;
  /** The heading it comes under, or itself if it is one, and everything under that heading. */
  heading: Unit | undefined = undefined;
  section: Totals = this;
  /** How often the same text comes before it, and on the whole page. */
  earlierCopies = 0;
  copies = { count: 0 };
  lowestWord = 0;
  firstWord = 0;
  /** Sums over the blocks before it. */
  sizeBefore = 0;
  linkedBefore = 0;
  proseBefore = 0;
  keptBefore = 0;
  /** The innermost box it shares with the block before it. */
  joint: Box;
  probability = 0;
  isMain = false;

  constructor(
    readonly draft: Draft,
    readonly place: number,
    readonly box: Box,
  ) {
    super();
    const { block, counts } = draft;
    const text = blockText(block);
    this.shape = new TextShape(text);
    this.typeCode = TYPE_CODES[block.type];
    this.length = text.length || 1;
    this.joint = box;
    this.blocks = 1;
    this.size = this.shape.size;
    this.linked = Math.round(this.size * Math.min(1, counts.linked / this.length));
    const unlinked = this.size - this.linked;
    this.prose = unlinked >= MIN_PROSE_SIZE && this.linkShare < 0.5 ? unlinked : 0;
    this.headings = Number(block.type === "heading");
    this.images = counts.images;
  }

  get isLabel(): boolean {
    return this.typeCode <= TYPE_CODES.term;
  }

  get headingLevel(): number {
    return this.draft.block.type === "heading" ? this.draft.block.level : 0;
  }
}
