import type { Box } from "./box.js";
import type { Layout } from "./layout.js";
import { regionBits } from "./regions.js";
import type { Unit } from "./unit.js";

/** Regions that declare themselves to be no part of the content. */
const CHROME = regionBits("navigation", "footer", "popup", "menu", "footerLike");
const SIDELINES = regionBits(
  "aside",
  "sidebar",
  "related",
  "promotion",
  "form",
  "header",
  "comments",
);
const SIDE_BOX = regionBits("aside", "sidebar", "product");
const OTHER_PAGES = regionBits("related", "card", "promotion");

const FOREIGN = CHROME | SIDELINES | OTHER_PAGES | regionBits("reviews", "byline", "figure");

const LONG_DOCUMENT = 15_000;
/** Below this size a page has too little boilerplate to be worth the risk of losing a fact. */
const SMALL_PAGE = 1500;
/** A region that holds more of the page than this is a wrapper with a misleading name. */
const WRAPPER_SHARE = 0.8;

function isIn(regions: number, { box }: Unit, layout: Layout): boolean {
  if (!(box.regionBits & regions)) return false;
  return box.regions.some(
    (region, place) =>
      region &&
      regions & (1 << place) &&
      (layout.shareOf(region) < WRAPPER_SHARE ||
        !region.holds(layout.title?.place ?? region.first)),
  );
}

function keepSmallPage(layout: Layout): void {
  if (layout.root.size >= SMALL_PAGE) return;
  for (const unit of layout.units) {
    const isMenu =
      unit.linkShare > 0.5 && unit.box.outer.linkShare > 0.7 && unit.box.outer !== layout.root;
    if (!isMenu && !isIn(CHROME | SIDELINES, unit, layout)) unit.isMain = true;
  }
}

/** The innermost box that holds the title and nearly all that was kept. */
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
  return box;
}

/** The labelled pages have few manuals, and the model tires of one before its end. */
function keepLongDocument(layout: Layout): void {
  const inner = bodyOf(layout);
  const body = inner.withTitle.linkShare < inner.linkShare + 0.1 ? inner.withTitle : inner;
  if (body.prose < LONG_DOCUMENT) return;
  const units = layout.units.slice(body.first, body.last + 1);
  // What the kept text is made of: a comment or a teaser has a structure of its own.
  const known = new Set(
    units.filter((unit) => unit.isMain).map(({ box }) => box.regionBits & FOREIGN),
  );
  for (const unit of units) {
    const { box } = unit;
    const isIndex = unit.linkShare > 0.6 && box.outer.linkShare > 0.6;
    if (!isIndex && known.has(box.regionBits & FOREIGN) && !(box.record && box.record.images > 0))
      unit.isMain = true;
  }
}

/** Tables, code and list items that stand among kept blocks are part of what those say. */
function closeGaps({ units }: Layout): void {
  let before: Unit | undefined;
  for (const after of units) {
    if (!after.isMain) continue;
    const gap = before ? units.slice(before.place + 1, after.place) : [];
    for (const unit of gap) {
      const { type } = unit.draft.block;
      const { template, outer, regionBits: regions } = unit.box;
      const isInList =
        template === before?.box.template &&
        outer === before.box.outer &&
        outer === after.box.outer;
      const isData =
        (type === "code" || type === "table") &&
        gap.length <= 3 &&
        !(regions & ~after.box.regionBits & (CHROME | OTHER_PAGES));
      if (isData || (isInList && type === "item")) unit.isMain = true;
    }
    before = after;
  }
}

/** In a thread, a short reply is made from the same template as the long ones that were kept. */
function keepEveryPost(layout: Layout): void {
  const posts = regionBits("post", "comments");
  const kept = new Map<Box["template"], number>();
  for (const { isMain, box, prose } of layout.units) {
    if (isMain && box.regionBits & posts)
      kept.set(box.template, (kept.get(box.template) ?? 0) + prose);
  }
  for (const unit of layout.units) {
    const { template } = unit.box;
    const isBody = (kept.get(template) ?? 0) > 0.5 * template.size;
    if (isBody && unit.linkShare < 0.5 && unit.earlierCopies === 0) unit.isMain = true;
  }
}

function isPrice({ shape, size, linkShare }: Unit): boolean {
  const hasAmount = shape.currencySigns > 0 && shape.digits > 0.08;
  return hasAmount && size < 60 && linkShare < 0.5;
}

function isSpecification({ draft: { block }, shape, box, linkShare, size }: Unit): boolean {
  if (linkShare > 0.3) return false;
  if (block.type === "table") return true;
  const isPair = box.element.name === "dt" || box.element.name === "dd";
  return (
    size < 120 &&
    (isPair ||
      (block.type === "item" && shape.digits > 0) ||
      ("text" in block && /\S: \S/.test(block.text)))
  );
}

/** A product's price and specifications are often in a side box, and are what people ask about. */
function keepProductFacts(layout: Layout): void {
  const boxes = new Map<Box, Unit[]>();
  for (const unit of layout.units) {
    const box = unit.box.regions.find(
      (_, place) => SIDE_BOX & (1 << place) && unit.box.regionBits & (1 << place),
    );
    if (!box || isIn(CHROME | OTHER_PAGES, unit, layout) || unit.earlierCopies > 0) continue;
    if (!isPrice(unit) && !isSpecification(unit)) continue;
    const facts = boxes.get(box) ?? [];
    facts.push(unit);
    boxes.set(box, facts);
  }
  const isProductPage = /product/i.test(layout.clues.types);
  for (const [box, facts] of boxes) {
    // Many prices or many links mean a list of other products.
    const prices = facts.filter(isPrice).length;
    if (
      prices > 3 ||
      box.linkShare > 0.4 ||
      (prices === 0 && !isProductPage && !facts.some(isTable))
    )
      continue;
    for (const unit of facts) unit.isMain = true;
  }
}

function isTable({ draft }: Unit): boolean {
  return draft.block.type === "table";
}

/** Kept text needs the heading or term right above it, and the page needs its title. */
function keepLabels(layout: Layout): void {
  const { units, title } = layout;
  let next: Unit | undefined;
  for (const unit of units.toReversed()) {
    const { type } = unit.draft.block;
    const isLabel = type === "heading" || type === "term";
    if (isLabel && next?.isMain && !unit.isMain) {
      const isAbove =
        !next.headings || (unit.headings > 0 && unit.headingLevel < next.headingLevel);
      const outside = unit.box.regionBits & ~next.box.regionBits & (CHROME | SIDELINES);
      unit.isMain = isAbove && !outside;
    }
    next = unit;
  }
  if (title && !isIn(CHROME, title, layout) && units.some((unit) => unit.isMain))
    title.isMain = true;
}

/** The model judges by words gained and lost; these rules keep what matters beyond its length. */
export function mend(layout: Layout): void {
  keepSmallPage(layout);
  keepLongDocument(layout);
  keepEveryPost(layout);
  keepProductFacts(layout);
  closeGaps(layout);
  keepLabels(layout);
}
