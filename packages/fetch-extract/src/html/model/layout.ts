import type { Draft } from "../blocks/draft.js";
import type { Element } from "../tree/element.js";
import { Box, Template, Totals } from "./box.js";
import { type Lexicon, Namer } from "./naming.js";
import { TextShape } from "./text-shape.js";
import { Unit } from "./unit.js";

export interface Lexicons {
  /** For the words of tags, classes and ids. */
  names: Lexicon;
  /** For the words that open a block. Used only on pages in the language it was learned from. */
  text: Lexicon;
}

/** What a page says about itself. */
export interface PageClues {
  title: string;
  description: string;
  /** Its JSON-LD and Open Graph types. */
  types: string;
}

export const OPENING_WORDS = 12;
const MIN_KNOWN_WORD_SHARE = 0.4;
const MINOR_SHARE = 0.35;

export function isPicture({ block }: Draft): boolean {
  return block.type === "paragraph" && block.image === true;
}

/** The page as nested boxes of blocks, with every sum that the features need, in linear time. */
export class Layout {
  readonly units: Unit[] = [];
  /** Parents come before their children. */
  readonly boxes: Box[] = [];
  readonly root: Box;
  readonly titleWords: Set<number>;
  readonly descriptionWords: Set<number>;
  /** The heading that best matches the page's title. */
  readonly title: Unit | undefined;
  /** The box with the densest prose. */
  readonly core: Box;
  knowsLanguage = false;
  private readonly namer: Namer;

  constructor(
    root: Element,
    drafts: readonly Draft[],
    readonly clues: PageClues,
    lexicons: Lexicons,
  ) {
    this.namer = new Namer(lexicons.names);
    this.root = new Box(root, undefined, this.namer.of(root), new Template(), { count: 1 });
    this.boxes.push(this.root);
    this.titleWords = new Set(new TextShape(clues.title).words);
    this.descriptionWords = new Set(new TextShape(clues.description).words);
    this.placeUnits(drafts);
    this.scoreWording(lexicons.text);
    this.sumAlong();
    this.core = this.sumUpwards();
    this.title = this.findTitle();
    for (const box of this.boxes) this.inherit(box);
  }

  /** Text and prose count equally, so that a page of short lines still has parts. */
  shareOf({ size, prose }: Totals): number {
    return (0.2 * size + prose) / (0.2 * this.root.size + this.root.prose || 1);
  }

  private placeUnits(drafts: readonly Draft[]): void {
    const byIndex = new Array<Box | undefined>(this.root.element.end + 1);
    for (const draft of drafts) {
      // A dialog can be longer than the article, and would distort every share.
      if (draft.isInDialog) continue;
      if (isPicture(draft)) {
        const before = this.units.at(-1);
        if (before) before.images++;
        continue;
      }
      const unboxed: Element[] = [];
      let element: Element | undefined = draft.element;
      for (; element && !byIndex[element.index]; element = element.parent) unboxed.push(element);
      const joint = byIndex[element?.index ?? 0] ?? this.root;
      let box = joint;
      for (const inner of unboxed.reverse()) {
        if (inner.parent) box = this.addBox(inner, box);
        byIndex[inner.index] = box;
      }
      const unit = new Unit(draft, this.units.length, box);
      unit.joint = joint;
      this.units.push(unit);
    }
  }

  private addBox(element: Element, parent: Box): Box {
    const naming = this.namer.of(element);
    parent.template.children ??= new Map();
    let template = parent.template.children.get(naming.signature);
    if (!template) {
      template = new Template();
      parent.template.children.set(naming.signature, template);
    }
    if (template.seriesParent !== parent) {
      template.seriesParent = parent;
      template.series = { count: 0 };
    }
    template.series.count++;
    const box = new Box(element, parent, naming, template, template.series);
    this.boxes.push(box);
    return box;
  }

  private scoreWording(lexicon: Lexicon): void {
    let [seen, known] = [0, 0];
    for (const unit of this.units) {
      const { words } = unit.shape;
      const count = Math.min(words.length, OPENING_WORDS);
      seen += count;
      for (let at = 0; at < count; at++) {
        const score = lexicon.get(words[at] ?? 0);
        if (score === undefined) continue;
        known++;
        unit.wording += score / count;
        unit.lowestWord = Math.min(unit.lowestWord, score);
        if (at === 0) unit.firstWord = score;
      }
    }
    this.knowsLanguage = known > MIN_KNOWN_WORD_SHARE * seen;
    if (this.knowsLanguage) return;
    for (const unit of this.units) unit.wording = unit.lowestWord = unit.firstWord = 0;
  }

  private sumAlong(): void {
    const copies = new Map<number, { count: number }>();
    const before = new Totals();
    let section = new Totals();
    let heading: Unit | undefined;
    for (const unit of this.units) {
      if (unit.headings) [heading, section] = [unit, new Totals()];
      unit.heading = heading;
      unit.section = section;
      unit.sizeBefore = before.size;
      unit.linkedBefore = before.linked;
      unit.proseBefore = before.prose;
      unit.copies = copies.get(unit.shape.hash) ?? unit.copies;
      unit.earlierCopies = unit.copies.count++;
      if (unit.earlierCopies === 0) copies.set(unit.shape.hash, unit.copies);
      const { box } = unit;
      section.add(unit);
      before.add(unit);
      box.add(unit);
      box.template.add(unit);
      box.first = Math.min(box.first, unit.place);
      box.last = unit.place;
      box.density += unit.prose;
    }
  }

  private sumUpwards(): Box {
    let core = this.root;
    for (const box of this.boxes.toReversed()) {
      const { parent } = box;
      if (box.blocks > 1 && box.density > core.density) core = box;
      if (!parent) continue;
      parent.add(box);
      parent.first = Math.min(parent.first, box.first);
      parent.last = Math.max(parent.last, box.last);
      parent.density += box.blocks > 1 ? box.density / 2 : box.density;
    }
    return core;
  }

  private findTitle(): Unit | undefined {
    let best: Unit | undefined;
    let bestScore = 0.5;
    for (const unit of this.units) {
      if (!unit.headings) continue;
      const shared = unit.shape.words.filter((word) => this.titleWords.has(word)).length;
      const likeness = (2 * shared) / (unit.shape.words.length + this.titleWords.size || 1);
      const score = likeness + (unit.headingLevel === 1 ? 0.6 : 0) - 0.2 * unit.linkShare;
      if (score > bestScore) [best, bestScore] = [unit, score];
    }
    return best;
  }

  private inherit(box: Box): void {
    const { parent, naming } = box;
    if (!parent) return;
    const isWrapped = parent.blocks === box.blocks;
    const share = this.shareOf(box);
    box.depth = parent.depth + Number(!isWrapped);
    box.outer = isWrapped ? parent.outer : parent;
    box.shell = isWrapped ? parent.shell : box;
    box.district = this.shareOf(parent) < MINOR_SHARE ? parent.district : box;
    box.record = box.series.count > 1 && box.blocks > 1 ? box : parent.record;
    box.withTitle = box.holds(this.title?.place ?? -1) ? box : parent.withTitle;
    box.withCore = box.element.contains(this.core.element) ? box : parent.withCore;
    // A name on a wrapper around nearly everything says little about any one block.
    const weight = 1 - share * share;
    box.low = Math.min(parent.low, naming.low * weight);
    box.high = Math.max(parent.high, naming.high);
    box.fading = naming.mean === 0 ? parent.fading : 0.7 * parent.fading + naming.mean;
    box.regionBits = parent.regionBits | naming.regions;
    box.regions = naming.regions
      ? parent.regions.map((outer, place) => (naming.regions & (1 << place) ? box : outer))
      : parent.regions;
  }
}
