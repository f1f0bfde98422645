import type { Box } from "../box.js";
import type { Layout } from "../layout.js";
import { regionBits } from "../regions.js";
import type { Unit } from "../unit.js";
import { CHROME, isIn, isInLinkList, OTHER_PAGES, SIDELINES } from "./surroundings.js";

/** Below this size a page has too little boilerplate to be worth the risk of losing a fact. */
const SMALL_PAGE = 1500;
const LONG_DOCUMENT = 30_000;
const FOREIGN = CHROME | SIDELINES | OTHER_PAGES | regionBits("reviews", "byline", "figure");

export function keepSmallPage(layout: Layout): void {
  if (layout.root.size >= SMALL_PAGE) return;
  for (const unit of layout.units) {
    if (!isInLinkList(unit) && !isIn(CHROME | SIDELINES, unit, layout)) unit.isMain = true;
  }
}

/** The innermost box that holds nearly all that was kept, and the title if that adds no menus. */
function bodyOf({ units, root }: Layout): Box {
  const kept = units.filter((unit) => unit.isMain);
  const total = kept.reduce((sum, unit) => sum + unit.size, 0);
  let seen = 0;
  const middle = kept.filter((unit) => {
    seen += unit.size;
    return seen > 0.05 * total && seen - unit.size < 0.95 * total;
  });
  let box = middle[0]?.box ?? root;
  while (box.parent && !box.holds(middle.at(-1)?.place ?? 0)) box = box.parent;
  return box.withTitle.linkShare < box.linkShare + 0.1 ? box.withTitle : box;
}

/** The labelled pages include few manuals, so the model is no guide to the inside of one. */
export function keepLongDocument(layout: Layout): void {
  const body = bodyOf(layout);
  if (body.prose < LONG_DOCUMENT) return;
  const units = layout.units.slice(body.first, body.last + 1);
  const surroundingsOf = ({ box }: Unit): number => box.regionBits & FOREIGN;
  const trusted = new Set(units.filter((unit) => unit.isMain).map(surroundingsOf));
  const isSubstantial = (unit: Unit): boolean =>
    unit.isMain || (unit.prose > 0 && trusted.has(surroundingsOf(unit)));
  const [first, last] = [units.findIndex(isSubstantial), units.findLastIndex(isSubstantial)];
  for (const unit of units.slice(first, last + 1)) {
    const isContents = isInLinkList(unit) && unit.draft.counts.localLinks > 0;
    if (!isContents && trusted.has(surroundingsOf(unit))) unit.isMain = true;
  }
}

/** A table with a header is data that someone may ask about, however many links it has. */
export function keepDataTables(layout: Layout): void {
  for (const unit of layout.units) {
    const { block } = unit.draft;
    if (block.type !== "table" || block.header.length < 2 || block.rows.length < 2) continue;
    if (unit.earlierCopies === 0 && !isIn(CHROME | SIDELINES, unit, layout)) unit.isMain = true;
  }
}
