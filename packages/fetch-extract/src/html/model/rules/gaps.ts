import type { Box } from "../box.js";
import type { Layout } from "../layout.js";
import { regionBits } from "../regions.js";
import type { Unit } from "../unit.js";
import { CHROME, OTHER_PAGES, SIDELINES } from "./surroundings.js";

const FOLD = regionBits("fold");
/** How many blocks past a kept one can still be taken for its continuation. */
const REACH = 8;
const MAX_NESTING = 5;

/** An author's own lists, links and figures have no classes; a site's widgets do. */
function isPlainInside(container: Box, { box }: Unit): boolean {
  let inner: Box | undefined = box;
  for (let level = 0; inner && level < MAX_NESTING; level++, inner = inner.parent) {
    if (inner === container) return true;
    if (inner.element.className || inner.element.id) return false;
  }
  return false;
}

function continuesProse(unit: Unit, prose: Unit, isEnclosed: boolean): boolean {
  const container = prose.box.outer;
  const newRegions = unit.box.regionBits & ~prose.box.regionBits;
  if (!container.holds(unit.place) || newRegions & (CHROME | SIDELINES | OTHER_PAGES)) return false;
  if (newRegions & FOLD) return unit.linkShare < 0.5;
  // Old pages end with bare links that no container sets apart.
  const mayBeFooter = !isEnclosed && container.parent === undefined;
  return !mayBeFooter && isPlainInside(container, unit);
}

function belongsBetween(unit: Unit, before: Unit, after: Unit): boolean {
  const { type } = unit.draft.block;
  const { template, outer, regionBits: regions } = unit.box;
  if (type === "item") {
    return (
      template === before.box.template && outer === before.box.outer && outer === after.box.outer
    );
  }
  const isData = type === "code" || type === "table";
  const isSetApart = regions & ~after.box.regionBits & (CHROME | OTHER_PAGES);
  return isData && after.place - before.place <= 4 && !isSetApart;
}

/** Tables, code, links and folds that stand among kept blocks are part of what those say. */
export function closeGaps({ units }: Layout): void {
  const kept = units.filter((unit) => unit.isMain);
  let prose: Unit | undefined;
  for (const [at, before] of kept.entries()) {
    const after = kept[at + 1];
    const end = after?.place ?? units.length;
    if (before.prose > 0 && before.draft.block.type === "paragraph") prose = before;
    const isShort = Math.min(end, (prose?.box.outer.last ?? 0) + 1) - before.place <= REACH;
    for (const unit of units.slice(before.place + 1, end)) {
      const follows = prose && isShort && continuesProse(unit, prose, after !== undefined);
      if (follows || (after && belongsBetween(unit, before, after))) unit.isMain = true;
    }
  }
}
