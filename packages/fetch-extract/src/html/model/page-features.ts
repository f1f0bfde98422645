import { BUTTON, FIELD, TIME } from "../tree/tags.js";
import type { Box } from "./box.js";
import type { Layout } from "./layout.js";
import { ABSENT, Row } from "./row.js";
import type { Unit } from "./unit.js";

const PAGE_KINDS = [/product|offer/i, /article|blogpost/i, /forum|qapage|question/i];

export function overlap(words: readonly number[], others: ReadonlySet<number>): number {
  let shared = 0;
  for (const word of words) if (others.has(word)) shared++;
  return shared / (words.length + 1);
}

/** The first pass's features: a block's own text, its neighbours, its containers and its page. */
export class PageFeatures {
  readonly row = new Row();
  private readonly pageLength: number;

  constructor(private readonly layout: Layout) {
    this.describePage();
    this.pageLength = this.row.length;
  }

  of(unit: Unit): Row {
    this.row.length = this.pageLength;
    this.describeText(unit);
    this.describePosition(unit);
    this.describeNeighbours(unit);
    this.describeSection(unit);
    this.describeAncestry(unit.box);
    const parent = unit.box.blocks > 1 ? unit.box : unit.box.outer;
    this.describeBox(parent, unit);
    this.describeBox(parent.outer, unit);
    this.describeBox(unit.box.district, unit);
    this.describeRecord(unit);
    return this.row;
  }

  private describePage(): void {
    const { row, layout } = this;
    const { root, core, clues, boxes } = layout;
    row.put(Math.min(root.prose, 40_000));
    row.put(root.prose / (root.size || 1));
    row.put(root.linkShare);
    row.put(core.density / (root.prose || 1));
    row.put(layout.shareOf(core));
    row.flag(layout.knowsLanguage);
    for (const kind of PAGE_KINDS) row.flag(kind.test(clues.types));
    const regions = boxes.reduce((all, box) => all | box.naming.regions, 0);
    row.flag(regions & 1);
    row.put(boxes.filter((box) => box.element.className).length / boxes.length);
  }

  private describeText(unit: Unit): void {
    const { row, layout } = this;
    const { shape, length, draft } = unit;
    const { counts } = draft;
    row.put(unit.typeCode);
    row.put(unit.headingLevel);
    row.put(unit.size);
    row.put(unit.linkShare);
    row.put(counts.links);
    row.put(counts.localLinks);
    row.put(counts.bold / length);
    row.put(counts.italic / length);
    row.put(counts.code / length);
    row.put(counts.button / length);
    row.put(shape.pauses);
    row.put(shape.stops);
    row.put(shape.digits);
    row.put(shape.currencySigns);
    row.flag(shape.endsSentence);
    row.put(unit.earlierCopies);
    row.put(unit.copies.count);
    row.put(overlap(shape.words, layout.titleWords));
    row.put(overlap(shape.words, layout.descriptionWords));
    row.put(unit.wording);
    row.put(unit.lowestWord);
    row.put(unit.firstWord);
  }

  private describePosition(unit: Unit): void {
    const { row, layout } = this;
    const { root, title, core } = layout;
    const { box, place } = unit;
    row.put(place / root.blocks);
    row.put(unit.proseBefore / (root.prose || 1));
    row.put(Math.min(root.prose - unit.proseBefore - unit.prose, 10_000));
    row.put(title ? Math.min(place - title.place, 300) : -1000);
    row.put(title ? unit.linkedBefore - title.linkedBefore : 0);
    row.put(title ? Math.min(unit.proseBefore - title.proseBefore, 10_000) : 0);
    row.put(title ? layout.shareOf(box.withTitle) : ABSENT);
    row.put(title ? title.box.depth - box.withTitle.depth : ABSENT);
    row.put(core.holds(place) ? 0 : place - (place < core.first ? core.first : core.last));
    row.put(core.depth - box.withCore.depth);
    row.put(box.depth - box.withCore.depth);
    row.put(box.withCore.linkShare);
  }

  private describeNeighbours(unit: Unit): void {
    const { row, layout } = this;
    const { units } = layout;
    const previous = unit.place > 0 ? units[unit.place - 1] : undefined;
    const next = units[unit.place + 1];
    this.describeNeighbour(previous);
    this.describeNeighbour(next);
    row.put(unit.box.depth - unit.joint.depth);
    row.put(next ? unit.box.depth - next.joint.depth : ABSENT);
    this.describeStretch(units[Math.max(unit.place - 6, 0)] ?? unit, unit);
    this.describeStretch(next ?? unit, units[Math.min(unit.place + 7, units.length - 1)] ?? unit);
  }

  private describeNeighbour(neighbour: Unit | undefined): void {
    this.row.put(neighbour ? neighbour.size : ABSENT);
    this.row.put(neighbour ? neighbour.linkShare : ABSENT);
    this.row.put(neighbour ? neighbour.typeCode : ABSENT);
  }

  private describeStretch(from: Unit, to: Unit): void {
    this.row.put(to.proseBefore - from.proseBefore);
    this.row.put((to.linkedBefore - from.linkedBefore) / (to.sizeBefore - from.sizeBefore || 1));
  }

  private describeSection({ heading, section, place, box }: Unit): void {
    const { row } = this;
    row.put(heading ? place - heading.place : ABSENT);
    row.put(heading ? heading.headingLevel : ABSENT);
    row.put(heading ? heading.linkShare : ABSENT);
    row.put(heading ? heading.wording : 0);
    row.put(heading ? heading.lowestWord : 0);
    row.put(section.prose);
    row.put(section.linkShare);
    row.put(section.wording / section.blocks);
    const { template } = box;
    row.put(Math.min(template.blocks, 100));
    row.put(template.size / template.blocks);
    row.put(template.linkShare);
    row.put(this.layout.shareOf(template));
    row.put(template.wording / template.blocks);
  }

  private describeAncestry(box: Box): void {
    const { row, layout } = this;
    row.put(box.depth);
    row.put(box.naming.mean);
    row.put(box.low);
    row.put(box.high);
    row.put(box.fading);
    for (const region of box.regions) row.put(region ? layout.shareOf(region) : ABSENT);
  }

  private describeBox(box: Box, unit: Unit): void {
    const { row } = this;
    row.put(this.layout.shareOf(box));
    row.put(Math.min(box.blocks, 300));
    row.put(box.size / box.blocks);
    row.put(box.linkShare);
    row.put(box.headings / box.blocks);
    row.put(box.images / box.blocks);
    row.put(box.wording / box.blocks);
    row.put(box.fading);
    row.put((unit.place - box.first) / box.blocks);
    row.flag(box.element.holds & FIELD);
    row.flag(box.element.holds & BUTTON);
  }

  private describeRecord({ box: { record } }: Unit): void {
    const { row, layout } = this;
    row.put(record ? record.series.count : ABSENT);
    row.put(record ? record.size : ABSENT);
    row.put(record ? record.linkShare : ABSENT);
    row.put(record?.parent ? layout.shareOf(record.parent) : ABSENT);
    row.put(record?.parent ? (record.first - record.parent.first) / record.blocks : ABSENT);
    row.flag(record && record.element.holds & TIME);
  }
}
