import type { Section, Unit } from "../layout/types.js";
import { withCompanions } from "./companions.js";
import { type Candidates, mainUnits } from "./offers.js";
import type { Selection } from "./selection.js";

const REMEDY = /^\W*(?:solution|resolution|workaround|fix|remedy|answer)s?\W*$/i;
/** A problem's description and cause come before its remedy. */
const MOST_FIELDS = 3;
const MOST_LABEL_WORDS = 2;
const LEAST_SHARE = 0.03;
/** Of what is left of the budget. */
const ROOM = 0.5;

const isField = ({ labels: [label] }: Section): boolean =>
  label !== undefined && label.split(" ").length <= MOST_LABEL_WORDS;

function remedyAfter({ passage: { section, layout } }: Unit): Section | undefined {
  if (!isField(section) || REMEDY.test(section.labels[0] ?? "")) return undefined;
  const at = layout.sections.indexOf(section);
  for (const next of layout.sections.slice(at + 1, at + 1 + MOST_FIELDS)) {
    if (next.parent !== section.parent || !isField(next)) break;
    if (REMEDY.test(next.labels[0] ?? "")) return next;
  }
  return undefined;
}

/** In a recipe or a troubleshooting entry, the problem has the query's words and the solution none. */
export function takeRemedy(
  lead: Unit,
  selection: Selection,
  { shares, reading }: Candidates,
): void {
  const isLikely = lead.match && (shares.get(lead) ?? 0) >= LEAST_SHARE;
  const remedy = isLikely && selection.units.has(lead) && remedyAfter(lead);
  if (!remedy || selection.has(remedy)) return;
  const floor = selection.left * (1 - ROOM);
  if (selection.take(mainUnits(remedy), selection.left - floor)) return;
  for (const { units } of remedy.passages)
    if (!selection.take(withCompanions(units, reading), selection.left - floor)) return;
}
