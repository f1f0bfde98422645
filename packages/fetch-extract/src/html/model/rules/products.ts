import type { Box } from "../box.js";
import type { Layout } from "../layout.js";
import { regionBits } from "../regions.js";
import type { Unit } from "../unit.js";
import { CHROME, isIn, OTHER_PAGES } from "./surroundings.js";

const SIDE_BOX = regionBits("aside", "sidebar", "product");

function isPrice({ shape, size }: Unit): boolean {
  return shape.currencySigns > 0 && shape.digits > 0.08 && size < 60;
}

function isTable({ draft }: Unit): boolean {
  return draft.block.type === "table";
}

function isFact(unit: Unit): boolean {
  const { block, element } = unit.draft;
  if (unit.linkShare > 0.3 || unit.earlierCopies > 0) return false;
  if (block.type === "table" || isPrice(unit)) return true;
  const isPair = element.name === "dt" || element.name === "dd" || /\S: \S/.test(block.text);
  return unit.size < 120 && (isPair || (block.type === "item" && unit.shape.digits > 0));
}

function factsBySideBox(layout: Layout): Map<Box, Unit[]> {
  const boxes = new Map<Box, Unit[]>();
  for (const unit of layout.units) {
    if (!(unit.box.regionBits & SIDE_BOX) || !isFact(unit)) continue;
    const box = unit.box.regions.find((region, place) => region && SIDE_BOX & (1 << place));
    if (!box || isIn(CHROME | OTHER_PAGES, unit, layout)) continue;
    const facts = boxes.get(box) ?? [];
    facts.push(unit);
    boxes.set(box, facts);
  }
  return boxes;
}

/** A product's price and specifications are often in a side box, and are what people ask about. */
export function keepProductFacts(layout: Layout): void {
  const isProductPage = /product/i.test(layout.clues.types);
  for (const [box, facts] of factsBySideBox(layout)) {
    const prices = facts.filter(isPrice).length;
    const listsOtherProducts = prices > 3 || box.linkShare > 0.4;
    if (listsOtherProducts || !(prices > 0 || isProductPage || facts.some(isTable))) continue;
    for (const unit of facts) unit.isMain = true;
  }
}

/** In a list of goods, a name kept without its price would seem to have its neighbour's. */
export function keepListedPrices({ units }: Layout): void {
  let lastKept: Unit | undefined;
  for (const unit of units) {
    const { record } = unit.box;
    const isBesideName = lastKept && unit.place - lastKept.place <= 3 && !isPrice(lastKept);
    if (isBesideName && isPrice(unit) && record?.outer.holds(lastKept?.place ?? -1))
      unit.isMain = true;
    if (unit.isMain) lastKept = unit;
  }
}
