import { stepOf, stepsBeside } from "../layout/steps.js";
import { neighbour, type Passage, type Unit } from "../layout/types.js";
import { sum } from "../scoring/term-weights.js";
import { totalsBy } from "../totals-by.js";
import { withCompanions } from "./companions.js";
import { type Candidates, partsOf, unitsOf } from "./offers.js";
import type { Selection } from "./selection.js";

const LEAST_SHARE = 0.3;
const LEAD_LINES_ROOM = 0.6;

/** A procedure that is likely the answer comes whole or, failing that, as each step's lead line. */
export function takeNumberedList(selection: Selection, { shares, reading }: Candidates): void {
  const totals = totalsBy(shares, ({ passage }) => passage.list ?? neighbour(passage, 1)?.list);
  const [list, total = 0] = [...totals].find(([each]) => each?.kind === "steps") ?? [];
  if (!list || total < LEAST_SHARE) return;
  const leadLines = list.entries.flatMap(({ units }) => units.slice(0, 1));
  if (!selection.take(withCompanions(unitsOf(partsOf(list)), reading)))
    selection.take(
      withCompanions(leadLines.slice(0, 1), reading).concat(leadLines.slice(1)),
      selection.left * LEAD_LINES_ROOM,
    );
}

/** Takes all of the groups, each of one section, or none. */
function takeAll(selection: Selection, groups: Unit[][], room: number): boolean {
  const fits = sum(groups.map((units) => selection.costOf(units))) <= room;
  if (fits) for (const units of groups) selection.take(units);
  return fits;
}

/** The same for a tutorial whose steps are headings. A step's lead is its first command, if it has one. */
export function takeHeadedSteps(selection: Selection, { shares, reading }: Candidates): void {
  const inSteps = [...shares].filter(([{ passage }]) => stepOf(passage));
  const first = inSteps[0]?.[0].passage;
  const step = first && stepOf(first);
  if (!step) return;
  const steps = stepsBeside(step, first.layout);
  const totals = [...totalsBy(inSteps, ({ passage }) => stepOf(passage))].flatMap(
    ([each, total]) => (each && steps.has(each) ? total : []),
  );
  // A question about one step needs none of the others.
  if (sum(totals.slice(1)) < LEAST_SHARE * sum(totals) || sum(totals) < LEAST_SHARE) return;
  const leads = [...steps.values()].map((passages) => {
    const { units } = passages.find(({ kind }) => kind === "code") ?? (passages[0] as Passage);
    return withCompanions(units.slice(0, 1), reading);
  });
  const sections = new Set([...steps.values()].flat().map(({ section }) => section));
  const whole = [...sections].map(({ passages }) => unitsOf(passages));
  if (!takeAll(selection, whole, selection.left))
    takeAll(selection, leads, selection.left * LEAD_LINES_ROOM);
}
