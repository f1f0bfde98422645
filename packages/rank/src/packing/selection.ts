import { postLabel } from "@webfetch/core/page";
import { estimateTokens } from "@webfetch/core/text";
import type { Layout, List, Passage, Section, Unit } from "../layout/types.js";
import { memo } from "../memo.js";
import type { Headings } from "./headings.js";
import { withLinks } from "./links.js";

/** What a passage's marks add to its text: a gap, a bullet, a fence. */
const MARKUP_TOKENS = { prose: 1, row: 1, code: 5 };
const LEFT_OUT_TOKENS = 4;
/** Each estimate is rounded up, which the whole text is only once. */
const ROUNDING = 0.3;

export interface Price {
  own: number;
  /** For labels, headings and table headers, which later picks get free. */
  shared: number;
}

/** What each part of a reply costs. Each is counted once. */
export function createPrices(headings: Headings, labelCost: (layout: Layout) => number) {
  return {
    unit: memo(
      ({ text, passage: { block, layout } }: Unit) =>
        estimateTokens(withLinks(text, block, layout.page.url)) - ROUNDING,
    ),
    section: memo(
      (section: Section) =>
        estimateTokens(headings.of(section) + (section.post ? postLabel(section.post) : "")) + 1,
    ),
    list: memo((list: List) => estimateTokens(list.header ?? "") + LEFT_OUT_TOKENS),
    page: memo(labelCost),
  };
}

/** The units chosen so far, and what is left of the budget. */
export class Selection {
  readonly units = new Set<Unit>();
  left: number;
  readonly #prices: ReturnType<typeof createPrices>;
  readonly #opened = new Set<Layout | Section | List | Passage>();

  constructor(maxTokens: number, prices: ReturnType<typeof createPrices>) {
    this.left = maxTokens;
    this.#prices = prices;
  }

  has(part: Layout | Section | List | Passage): boolean {
    return this.#opened.has(part);
  }

  lacking(units: readonly Unit[]): Unit[] {
    return units.filter((unit) => !this.units.has(unit));
  }

  /** For units of one section that are not chosen yet. */
  priceOf(units: readonly Unit[]): Price {
    const prices = this.#prices;
    const price = { own: 0, shared: 0 };
    let last: Passage | undefined;
    for (const unit of units) {
      const { passage } = unit;
      const { layout, section, list, kind } = passage;
      price.own += prices.unit(unit);
      if (passage === last) continue;
      if (!this.has(passage)) price.own += MARKUP_TOKENS[kind];
      if (!last && !this.has(layout)) price.shared += prices.page(layout);
      if (!last && !this.has(section)) price.shared += prices.section(section);
      if (list && list !== last?.list && !this.has(list)) price.shared += prices.list(list);
      last = passage;
    }
    return price;
  }

  costOf(units: readonly Unit[]): number {
    const { own, shared } = this.priceOf(this.lacking(units));
    return own + shared;
  }

  /** Takes the units if they fit in `room`. */
  take(units: readonly Unit[], room = this.left): boolean {
    const cost = this.costOf(units);
    if (cost > Math.min(room, this.left)) return false;
    this.left -= cost;
    for (const unit of units) {
      const { passage } = unit;
      this.units.add(unit);
      for (const part of [passage, passage.section, passage.layout, passage.list])
        if (part) this.#opened.add(part);
    }
    return true;
  }
}
