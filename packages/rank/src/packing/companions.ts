import { lastText, neighbour, type Passage, type Unit } from "../layout/types.js";
import type { Reading } from "../scoring/reading.js";

const POINTS_BACK =
  /^(?:He|She|It|They|His|Her|Its|Their|This|These|Those|That|Such|Otherwise|Er|Sie|Dies\w*|Elle|Ils|Cela|Esto|Она?|Они|Это)\b(?! (?:page|section|chapter|article|week|year|guide|document)\b)/;
export const INTRODUCES = /[:：]$/;
const ASKS = /[?？]$/;
/** The sentence runs on into what follows. */
const UNFINISHED = /[\p{L},]$/u;
/** So many of the query's words in a row are a quoted message, and no accident. */
const QUOTED_RUN = 4;
const AFTER_MESSAGE = { passages: 2, length: 500 };
const SHORT_LIST = 400;
const MOST_UNITS = 24;

const first = (passage: Passage | undefined): Unit[] => passage?.units.slice(0, 1) ?? [];

const isShort = (entries: Passage[]): boolean =>
  entries.length <= MOST_UNITS &&
  entries.reduce((total, { length }) => total + length, 0) <= SHORT_LIST;

function leadsInto(passage: Passage | undefined, next: Passage | undefined): boolean {
  if (passage?.kind !== "prose" || !next || passage.block === next.block) return false;
  const text = lastText(passage);
  return (
    INTRODUCES.test(text) || (next.kind === "code" && text.length > 12 && UNFINISHED.test(text))
  );
}

/** The item that a nested one stands under. */
function parentItem({ block, list, entry }: Passage): Passage | undefined {
  if (block.type !== "item" || block.depth === 0 || !list || !entry) return undefined;
  return list.entries.findLast(
    (each) =>
      each.index < entry.index && each.block.type === "item" && each.block.depth < block.depth,
  );
}

/** What a unit would mislead without: its lead-in, its step, the sentence that it points back to. */
function before(unit: Unit, isBrief: boolean): Unit[] {
  const { passage } = unit;
  const { kind, list, entry, layout } = passage;
  const previous = layout.units[unit.index - 1];
  const needed = [...first(entry), ...first(parentItem(passage))];
  // A small table with no header is one record, a field a row.
  if (!isBrief && list?.kind === "rows" && !list.header && isShort(list.entries))
    needed.push(...list.entries.flatMap(first));
  if (kind === "prose" && previous?.passage.block === passage.block && POINTS_BACK.test(unit.text))
    needed.push(previous);
  for (const opener of [
    kind === "code" && passage,
    !(isBrief && list?.header) && list?.entries[0],
  ]) {
    const lead = opener ? neighbour(opener, -1) : undefined;
    if (opener && leadsInto(lead, opener)) needed.push(...(lead?.units.slice(-1) ?? []));
  }
  return needed;
}

/** What a unit would say nothing without: the code after its colon, the rest of its sentence. */
function after(unit: Unit, isBrief: boolean): Unit[] {
  const { passage } = unit;
  const next = neighbour(passage, 1);
  if (
    !next ||
    unit !== passage.units.at(-1) ||
    next.block.boilerplate !== passage.block.boilerplate
  )
    return [];
  if (passage.kind === "code")
    return next.kind === "prose" && /^\p{Ll}+ \p{L}/u.test(first(next)[0]?.text ?? "")
      ? first(next)
      : [];
  if (passage.kind === "prose" && ASKS.test(unit.text) && passage.units.length === 1)
    return first(next);
  if (!leadsInto(passage, next)) return [];
  const entries = next.list && next.list !== passage.list ? next.list.entries : [next];
  if (isBrief) return first(next);
  return isShort(entries)
    ? entries.flatMap(({ units }) => units)
    : next.kind === "code"
      ? next.units
      : first(next);
}

/** An error message is followed by its cause and its cure. */
function afterMessage({ passage, text }: Unit, reading: Reading): Unit[] {
  const { longestRun, echo } = reading.wording(text);
  if (passage.kind === "row" || longestRun < QUOTED_RUN || echo < 0.5) return [];
  const following = passage.section.passages.slice(
    passage.place + 1,
    passage.place + 1 + AFTER_MESSAGE.passages,
  );
  return following.flatMap((each) =>
    each.length <= AFTER_MESSAGE.length ? each.units : first(each),
  );
}

/** Some units, and the others without which they would mislead or say nothing; if `isBrief`, the fewest. */
export function withCompanions(units: Unit[], reading: Reading, isBrief = false): Unit[] {
  const all = new Set([...units, ...units.flatMap((unit) => afterMessage(unit, reading))]);
  const leadIns = new Set<Unit>();
  for (const unit of all) {
    if (all.size > units.length + MOST_UNITS) break;
    for (const each of before(unit, isBrief).filter((other) => !all.has(other))) {
      leadIns.add(each);
      all.add(each);
    }
    // A lead-in that came for one item's sake does not bring all the others.
    if (!leadIns.has(unit)) for (const each of after(unit, isBrief)) all.add(each);
  }
  return [...all];
}
