import type { List, Passage, Section, Unit } from "../layout/types.js";
import type { Evidence } from "../scoring/evidence.js";
import type { Reading } from "../scoring/reading.js";
import { withCompanions } from "./companions.js";

export interface Candidates {
  /** Each unit's share of the likelihood, likeliest first. */
  shares: Map<Unit, number>;
  evidence: Evidence;
  reading: Reading;
  /** Single sentences will do: the budget is small, or a short fact is asked. */
  isBrief: boolean;
  /** Take a table or list whole once any of it is chosen. */
  wholeLists: boolean;
}

/** Units that are taken together or not at all. */
export interface Offer {
  /** The likeliest of them. */
  lead: Unit;
  units: Unit[];
  /** It cuts a paragraph or a block of code. */
  isPart: boolean;
}

const LONE_LINK = /^\W{0,3}\[[^\]]*\]\(\S*\)\W{0,3}$/;
/** A lone link is offered only if it is this likely to be the answer. */
const MENU_SHARE = 0.1;
/** A section is offered whole if it has no more characters than this, and a unit this likely. */
const SHORT_SECTION = { length: 1400, share: 0.03 };

/** In characters. */
const LONGEST_WHOLE_CODE = 2200;

export const unitsOf = (passages: Passage[]): Unit[] => passages.flatMap(({ units }) => units);
export const mainUnits = ({ passages }: Section): Unit[] =>
  unitsOf(passages.filter(({ block }) => !block.boilerplate));
export const partsOf = (list: List): Passage[] =>
  list.entries[0]?.section.passages.filter((each) => each.list === list) ?? [];

/** Nothing but a link, as in a menu or a table of contents. */
const isMenu = ({ block }: Passage): boolean =>
  "markdown" in block && LONE_LINK.test(block.markdown ?? "");

/** A row of links outside the main content, such as "Prev | Up | Next". */
function isLinkBar({ block, units: [row] }: Passage): boolean {
  if (block.type !== "table" || !block.boilerplate) return false;
  const cells = block.linkedRows?.[row?.start ?? 0] ?? [];
  return cells.filter((cell) => LONE_LINK.test(cell)).length > cells.length / 2;
}

/** A passage's units or, as half a program is of little use, those of all its block of code. */
function wholeOf({ block, section, place, units }: Passage): Unit[] {
  if (block.type !== "code" || block.text.length > LONGEST_WHOLE_CODE) return units;
  return unitsOf(
    section.passages
      .slice(Math.max(0, place - 3), place + 4)
      .filter((each) => each.block === block),
  );
}

/** Each likely unit by itself, in its passage, and in its section. */
export function makeOffers(
  { shares, evidence, reading, isBrief }: Candidates,
  leastShare: number,
): Offer[] {
  const offers: Offer[] = [];
  const offered = new Set<Passage | Section>();
  for (const [lead, share] of shares) {
    if (share < leastShare) break;
    const { passage } = lead;
    const { section, block } = passage;
    const units = isBrief ? passage.units : wholeOf(passage);
    if (isLinkBar(passage) || (share < MENU_SHARE && isMenu(passage))) continue;
    if (units.length > 1)
      offers.push({ lead, units: withCompanions([lead], reading, isBrief), isPart: true });
    if (!offered.has(passage))
      offers.push({ lead, units: withCompanions(units, reading, isBrief), isPart: false });
    const isShort = evidence.section(section).length <= SHORT_SECTION.length;
    if (isShort && share >= SHORT_SECTION.share && !offered.has(section) && !block.boilerplate)
      offers.push({ lead, units: mainUnits(section), isPart: false });
    offered.add(passage).add(section);
  }
  return offers;
}
