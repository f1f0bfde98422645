import type { Element } from "../tree/element.js";
import { REGION_COUNT } from "./regions.js";

/** Sums over a set of blocks. */
export class Totals {
  blocks = 0;
  size = 0;
  linked = 0;
  /** The size of the blocks that read as running text. */
  prose = 0;
  headings = 0;
  images = 0;
  /** Learned word scores, summed over the blocks. */
  wording = 0;
  /** Size times the first pass's probability. */
  kept = 0;

  add(other: Totals): void {
    this.blocks += other.blocks;
    this.size += other.size;
    this.linked += other.linked;
    this.prose += other.prose;
    this.headings += other.headings;
    this.images += other.images;
    this.wording += other.wording;
  }

  get linkShare(): number {
    return this.linked / (this.size || 1);
  }

  get keptShare(): number {
    return this.kept / (this.size || 1);
  }
}

/** What an element's tag, classes, id and role suggest. */
export interface Naming {
  words: number[];
  regions: number;
  /** The lowest, highest and mean learned scores of its words. */
  low: number;
  high: number;
  mean: number;
  /** Equal for elements made from the same template. */
  signature: number;
}

const NO_REGIONS: readonly (Box | undefined)[] = Array.from({ length: REGION_COUNT });

/** An element that holds at least one block. */
export class Box extends Totals {
  /** The places of its first and last blocks. */
  first = Number.MAX_SAFE_INTEGER;
  last = 0;
  depth = 0;
  /** The nearest ancestor that holds more blocks, so that mere wrappers don't count as levels. */
  outer: Box = this;
  /** The outermost wrapper around the same blocks. */
  shell: Box = this;
  /** The outermost ancestor that is still a minor part of the page. */
  district: Box = this;
  /** The nearest ancestor, or itself, that is one of a series of like siblings. */
  record: Box | undefined = undefined;
  /** The nearest ancestors that hold the page's title, and its densest prose. */
  withTitle: Box = this;
  withCore: Box = this;
  /** The nearest ancestor that holds a fair part of what the first pass kept. */
  anchor: Box = this;
  /** The innermost box of each region around it. */
  regions = NO_REGIONS;
  regionBits = 0;
  /** Learned name scores: over the whole ancestry, and fading with distance. */
  low = 0;
  high = 0;
  fading = 0;
  /** Prose held directly or nearly so, as Readability scores a candidate. */
  density = 0;

  constructor(
    readonly element: Element,
    readonly parent: Box | undefined,
    readonly naming: Naming,
    /** Shared by the boxes reached by the same chain of tags and classes. */
    readonly template: Template,
    /** Shared by like siblings. */
    readonly series: { count: number },
  ) {
    super();
  }

  holds(place: number): boolean {
    return place >= this.first && place <= this.last;
  }
}

export class Template extends Totals {
  children: Map<number, Template> | undefined = undefined;
  /** The series now being counted, and the box whose children they are. */
  series = { count: 0 };
  seriesParent: Box | undefined = undefined;
}
