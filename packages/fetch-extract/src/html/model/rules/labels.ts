import type { Layout } from "../layout.js";
import type { Unit } from "../unit.js";
import { CHROME, isIn, SIDELINES } from "./surroundings.js";

function isSetApart(unit: Unit, from: Unit): boolean {
  return Boolean(unit.box.regionBits & ~from.box.regionBits & (CHROME | SIDELINES));
}

/** Kept text needs the heading or term right above it, and the page needs its title. */
export function keepLabels(layout: Layout): void {
  const { units, title } = layout;
  let next: Unit | undefined;
  for (const unit of units.toReversed()) {
    if (unit.isLabel && next?.isMain && !unit.isMain) {
      const isAbove =
        !next.headings || (unit.headings > 0 && unit.headingLevel < next.headingLevel);
      unit.isMain = isAbove && !isSetApart(unit, next);
    }
    next = unit;
  }
  if (title && !isIn(CHROME, title, layout) && units.some((unit) => unit.isMain))
    title.isMain = true;
}
