import { lineage, type Passage } from "../layout/types.js";
import type { Match } from "../query/matcher.js";
import type { Evidence } from "./evidence.js";

const OPENING_LENGTH = 40;
/** Sections this near the top of a page speak of what its title does. */
const TOP_DEPTH = 3;
const TOP_PASSAGES = 12;

/** For each side of a comparison, how surely a passage is about that side and not the other. */
export function aboutSides(
  { section, layout, units, index }: Passage,
  { query: { sides }, page, matcher }: Evidence,
): number[] {
  if (sides.length === 0) return [];
  const isTop = index < TOP_PASSAGES && lineage(section).length <= TOP_DEPTH;
  const subjects: Match[] = [
    section.match,
    isTop ? page(layout).title : undefined,
    matcher.text(units[0]?.text.slice(0, OPENING_LENGTH) ?? ""),
  ];
  // Cubed, so that `copy2` is hardly about `copy`.
  const holds = (match: Match, side: number): number => (match?.[sides[side] ?? 0] ?? 0) ** 3;
  return [0, 1].map((side) =>
    Math.max(
      ...subjects.map(
        (match, at) =>
          Math.max(0, holds(match, side) - holds(match, 1 - side) / 2) * (at === 2 ? 0.7 : 1),
      ),
    ),
  );
}
