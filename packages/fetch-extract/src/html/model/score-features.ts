import type { Box } from "./box.js";
import type { Layout } from "./layout.js";
import { ABSENT, type Row } from "./row.js";
import type { Unit } from "./unit.js";

const VOCABULARY_SLOTS = 1 << 13;
const FAIR_PART = 0.5;

/** The second pass's features: what the first pass made of a block's surroundings. */
export class ScoreFeatures {
  /** By word hash, how many of the kept blocks use the word. */
  private readonly vocabulary = new Float32Array(VOCABULARY_SLOTS);
  private readonly total: number;
  /** The innermost box with a fair part of what was kept. */
  private heart: Box;

  /** Every unit's `probability` must be set. */
  constructor(private readonly layout: Layout) {
    const { units, boxes, root } = layout;
    let total = 0;
    for (const unit of units) {
      unit.keptBefore = total;
      unit.kept = unit.size * unit.probability;
      total += unit.kept;
      unit.box.kept += unit.kept;
      unit.box.template.kept += unit.kept;
      unit.section.kept += unit.kept;
      if (unit.probability > 0.5) this.learnWords(unit);
    }
    this.total = total || 1;
    this.heart = root;
    for (const box of boxes.toReversed()) if (box.parent) box.parent.kept += box.kept;
    for (const box of boxes) {
      if (box.kept > FAIR_PART * total && box.blocks > 1) this.heart = box;
      else box.anchor = box.parent?.anchor ?? box;
    }
  }

  append(unit: Unit, row: Row): Row {
    const { total, heart } = this;
    const { box, place } = unit;
    row.put(unit.probability);
    row.put(Math.min(total, 40_000));
    row.put(this.layout.root.keptShare);
    row.put(unit.size / total);
    row.put(unit.keptBefore / total);
    row.put(Math.min(total - unit.keptBefore - unit.kept, 10_000));
    this.describeNeighbours(place, row);
    row.put(unit.heading ? unit.heading.probability : ABSENT);
    row.put(unit.section.keptShare);
    row.put(box.template.keptShare);
    row.put(box.template.kept / total);
    row.put(box.record?.parent ? box.record.parent.keptShare : ABSENT);
    const parent = box.blocks > 1 ? box : box.outer;
    this.describeBox(parent, row);
    this.describeBox(parent.outer, row);
    this.describeBox(parent.outer.outer, row);
    this.describeBox(box.district, row);
    this.describeBox(box.anchor, row);
    row.put(heart.depth - box.anchor.depth);
    row.put(box.depth - box.anchor.depth);
    row.put(heart.keptShare);
    row.put(heart.kept / total);
    row.put(this.cohesion(unit));
    return row;
  }

  private describeBox(box: Box, row: Row): void {
    row.put(box.keptShare);
    row.put(box.kept / this.total);
  }

  private describeNeighbours(place: number, row: Row): void {
    row.put(this.keptShareOf(place - 1, place - 1));
    row.put(this.keptShareOf(place + 1, place + 1));
    row.put(this.keptShareOf(place - 4, place - 1));
    row.put(this.keptShareOf(place + 1, place + 4));
    row.put(this.keptShareOf(place - 15, place - 1));
    row.put(this.keptShareOf(place + 1, place + 15));
  }

  private keptShareOf(first: number, last: number): number {
    const { units } = this.layout;
    if (last < 0 || first >= units.length) return ABSENT;
    const from = units[Math.max(first, 0)];
    const to = units[Math.min(last, units.length - 1)];
    if (!from || !to) return ABSENT;
    return (
      (to.keptBefore + to.kept - from.keptBefore) / (to.sizeBefore + to.size - from.sizeBefore || 1)
    );
  }

  private learnWords({ shape }: Unit): void {
    for (const word of shape.words) {
      const slot = word % VOCABULARY_SLOTS;
      this.vocabulary[slot] = (this.vocabulary[slot] ?? 0) + 1;
    }
  }

  /** The share of the block's words that the rest of the kept text also uses. */
  private cohesion({ shape: { words }, probability }: Unit): number {
    const own = Number(probability > 0.5);
    let shared = 0;
    for (const word of words) if ((this.vocabulary[word % VOCABULARY_SLOTS] ?? 0) > own) shared++;
    return words.length ? shared / words.length : ABSENT;
  }
}
