import { neighbour, type Unit } from "../layout/types.js";
import { sum } from "../scoring/term-weights.js";
import { totalsBy } from "../totals-by.js";
import { clipUnit } from "./clip-unit.js";
import { withCompanions } from "./companions.js";
import { type Candidates, mainUnits, makeOffers, type Offer, partsOf, unitsOf } from "./offers.js";
import { createRepeatTest } from "./repeats.js";
import type { Selection } from "./selection.js";
import { takeThreadOutcomes } from "./thread-outcome.js";

/** Labels and headers serve later picks too, so the pick that needs them first pays only a share. */
const SHARED_COST = 0.45;
/** Tokens added to a price, so that a few whole passages beat many scraps. */
const SURCHARGE = { apart: 25, apartIfBrief: 12, part: 40, partOfCode: 250 };
/** Above 1, one likely unit is worth more than several unlikely ones. */
const SHARPNESS = 1.3;
/** In the usual budget, what is less likely than this, or worth less for each token, is padding. */
const PADDING = { budget: 800, share: 0.002, sectionShare: 0.007, topShare: 0.03, worth: 0.000006 };
const PROCEDURE = { leastShare: 0.3, leadLinesRoom: 0.6 };
const BEST_SECTION = { leastShare: 0.25, room: 0.5, roomForSteps: 0.8 };
const LEAST_CLIP_TOKENS = 12;
/** In characters. */
const SHORT_GAP = 320;

/** The likeliest unit is never left out for its size: it loses its companions, then its ends. */
function squeezeIn(
  unit: Unit,
  selection: Selection,
  { evidence, reading, isBrief }: Candidates,
): void {
  if (
    selection.costOf(withCompanions([unit], reading, isBrief)) <= selection.left ||
    selection.take([unit])
  )
    return;
  const room = selection.left - selection.costOf([{ ...unit, text: "" }]) - 3;
  const clipped = room >= LEAST_CLIP_TOKENS && clipUnit(unit, room, evidence);
  if (clipped) selection.take([clipped]);
}

/** A procedure that is likely the answer comes whole or, failing that, as each step's lead line. */
function takeProcedure(selection: Selection, { shares, reading }: Candidates): void {
  const totals = totalsBy(shares, ({ passage }) => passage.list ?? neighbour(passage, 1)?.list);
  const [list, total = 0] = [...totals].find(([each]) => each?.kind === "steps") ?? [];
  if (!list || total < PROCEDURE.leastShare) return;
  const leadLines = list.entries.flatMap(({ units }) => units.slice(0, 1));
  if (!selection.take(withCompanions(unitsOf(partsOf(list)), reading)))
    selection.take(
      withCompanions(leadLines.slice(0, 1), reading).concat(leadLines.slice(1)),
      selection.left * PROCEDURE.leadLinesRoom,
    );
}

/** The likeliest section comes whole if that leaves room for more: its later steps need not echo the query. */
function takeBestSection(selection: Selection, { shares, evidence }: Candidates): void {
  const [[section, total = 0] = []] = totalsBy(shares, ({ passage }) => passage.section);
  // Under no heading at all, the section is just the whole page.
  if (!section?.parent || total < BEST_SECTION.leastShare) return;
  const room =
    selection.left * (evidence.query.cues.steps ? BEST_SECTION.roomForSteps : BEST_SECTION.room);
  // A token is seldom more than six characters, so a longer section need not be priced.
  if (evidence.section(section).length <= room * 6) selection.take(mainUnits(section), room);
}

function takeRestOfList({ passage: { list } }: Unit, selection: Selection): void {
  for (const { units } of list ? partsOf(list) : []) if (!selection.take(units)) return;
}

/** Spends what is left on the rest of cut paragraphs, and on short passages between two that are shown. */
function closeGaps(selection: Selection): void {
  for (const passage of new Set([...selection.units].map((unit) => unit.passage))) {
    if (passage.kind === "row") continue;
    selection.take(passage.units);
    const [gap, next] = [neighbour(passage, 1), neighbour(passage, 2)];
    if (gap && next && selection.has(next) && gap.length <= SHORT_GAP && !gap.block.boilerplate)
      selection.take(gap.units);
  }
}

/** Greedily takes the most likelihood per token, until nothing fits or the rest is padding. */
export function pack(selection: Selection, candidates: Candidates): void {
  const { shares, isBrief, wholeLists, evidence } = candidates;
  const [[likeliest, topShare = 0] = []] = shares;
  if (!likeliest) return;
  const repeats = createRepeatTest();
  const leads: Unit[] = [];
  // Where nothing stands out, the best there is must still be shown.
  const tolerance =
    Math.min(1, PADDING.budget / selection.left) * Math.min(1, topShare / PADDING.topShare) ** 2;
  let offers = makeOffers(candidates, PADDING.share * tolerance);

  const touches = ({ index, passage }: Unit): boolean =>
    [-1, 1].some((step) => {
      const other = passage.layout.units[index + step];
      return other?.passage.section === passage.section && selection.units.has(other);
    });
  const worthOf = ({ lead, units, isPart }: Offer): number => {
    const { own, shared } = selection.priceOf(units);
    if (own + shared > selection.left) return 0;
    const held = units.map((unit) => shares.get(unit) ?? 0);
    const { section, kind } = lead.passage;
    if (!isBrief && !selection.has(section) && sum(held) < PADDING.sectionShare * tolerance)
      return 0;
    const apart = units.some(touches) ? 0 : isBrief ? SURCHARGE.apartIfBrief : SURCHARGE.apart;
    const part = kind === "code" ? SURCHARGE.partOfCode : SURCHARGE.part;
    const price = own + shared * SHARED_COST + apart + (isPart && !isBrief ? part : 0);
    return sum(held.map((share) => share ** SHARPNESS)) / price;
  };

  squeezeIn(likeliest, selection, candidates);
  if (evidence.query.cues.steps || !isBrief) takeProcedure(selection, candidates);
  if (!isBrief) takeBestSection(selection, candidates);
  takeThreadOutcomes(selection, candidates);
  for (;;) {
    for (const offer of offers) offer.units = selection.lacking(offer.units);
    offers = offers.filter(({ units }) => units.length > 0);
    const worths = offers.map(worthOf);
    const best = Math.max(...worths);
    if (best < PADDING.worth * tolerance) break;
    const [{ lead, units }] = offers.splice(worths.indexOf(best), 1) as [Offer];
    const said = leads.filter((earlier) => earlier !== lead && repeats(lead, earlier));
    // Like words under another heading of one page may be about something else, so they get a second hearing.
    const isRepeat =
      said.length > 1 ||
      said.some(
        ({ passage }) =>
          passage.layout !== lead.passage.layout || passage.section === lead.passage.section,
      );
    if (isRepeat && !selection.has(lead.passage)) continue;
    selection.take(units);
    leads.push(lead);
    if (wholeLists) for (const unit of units.slice(0, 3)) takeRestOfList(unit, selection);
  }
  if (!isBrief) closeGaps(selection);
}
