import { merge } from "../query/matcher.js";
import type { Evidence } from "../scoring/evidence.js";
import { coverage } from "../scoring/term-weights.js";
import { type Unit, unitAfter, unitBefore } from "../units/unit.js";

const POINTS_BACK =
  /^(?:He|She|It|They|His|Her|Its|Their|This|These|Those|That|Such|Otherwise|Er|Sie|Dies\w*|Elle|Ils|Cela|Esto|Она?|Они|Это)\b(?! (?:page|section|chapter|article|week|year|guide|document)\b)/;
const INTRODUCES = /[:：?？]$/;
const MIN_TELLING_SHARE = 0.12;

/** The nearest label, and any further one that holds a part of the query that nothing else shows. */
function labelsFor(unit: Unit, evidence: Evidence): Unit[] {
  const { title } = unit.source.page;
  let shown = merge(merge(unit.match, unit.group.header?.match), evidence.page(unit.source).title);
  return unit.labels.toReversed().filter((label, distance) => {
    const withLabel = merge(shown, label.match);
    const adds = coverage(withLabel, evidence.weights) - coverage(shown, evidence.weights);
    const isNearest = distance === 0 && unit.kind !== "label" && !title.startsWith(label.text);
    if (!isNearest && adds < MIN_TELLING_SHARE) return false;
    shown = withLabel;
    return true;
  });
}

/** A unit, and the others without which it would mislead or say nothing. */
export function withCompanions(unit: Unit, evidence: Evidence): Unit[] {
  const [before, after] = [unitBefore(unit), unitAfter(unit)];
  const units = [unit, ...labelsFor(unit, evidence)];
  if (unit.kind === "row" && unit.group.header) units.push(unit.group.header);
  if (unit.kind === "sentence" && before?.block === unit.block && POINTS_BACK.test(unit.text)) {
    units.push(before);
  }
  const leadsIn = unit.kind === "label" || unit.kind === "header" || INTRODUCES.test(unit.text);
  if (leadsIn && after && after.block.boilerplate === unit.block.boilerplate) {
    const firstRow = after.kind === "header" ? unitAfter(after) : undefined;
    units.push(after, ...(firstRow?.kind === "row" ? [firstRow] : []));
  }
  return units;
}
