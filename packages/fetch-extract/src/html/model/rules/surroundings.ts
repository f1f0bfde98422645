import type { Layout } from "../layout.js";
import { regionBits } from "../regions.js";
import type { Unit } from "../unit.js";

/** Regions that declare themselves to be no part of the content. */
export const CHROME = regionBits("navigation", "footer", "popup", "menu", "footerLike");
export const SIDELINES = regionBits(
  "aside",
  "sidebar",
  "related",
  "promotion",
  "form",
  "header",
  "comments",
);
export const OTHER_PAGES = regionBits("related", "card", "promotion");

/** A region with the title and this much of the page is a wrapper with a misleading name. */
const WRAPPER_SHARE = 0.6;

export function isIn(regions: number, { box }: Unit, layout: Layout): boolean {
  if (!(box.regionBits & regions)) return false;
  return box.regions.some((region, place) => {
    if (!region || !(regions & (1 << place))) return false;
    return (
      layout.shareOf(region) < WRAPPER_SHARE || !region.holds(layout.title?.place ?? region.first)
    );
  });
}

/** One of a run of links, as in a menu or a table of contents. */
export function isInLinkList({ linkShare, box, draft: { block, counts } }: Unit): boolean {
  if (block.type === "table") return block.header.length === 0 && counts.links > block.rows.length;
  return linkShare > 0.5 && box.outer.linkShare > 0.6 && box.outer.parent !== undefined;
}
