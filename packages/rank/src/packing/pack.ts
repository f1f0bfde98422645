import { neighbour, type Unit } from "../layout/types.js";
import { totalsBy } from "../totals-by.js";
import { clipUnit } from "./clip-unit.js";
import { withCompanions } from "./companions.js";
import { type Candidates, mainUnits, makeOffers, type Offer, partsOf } from "./offers.js";
import { takeHeadedSteps, takeNumberedList } from "./procedures.js";
import { takeRemedy } from "./remedy.js";
import { createRepeatTest } from "./repeats.js";
import type { Selection } from "./selection.js";
import { takeThreadOutcomes } from "./thread-outcome.js";

/** Labels and headers serve later picks too, so the pick that needs them first pays only a share. */
const SHARED_COST = 0.45;
/** Tokens added to a price, so that a few whole passages beat many scraps. */
const SURCHARGE = { apart: 25, apartIfBrief: 12, part: 40, partOfCode: 250 };
/** In the usual budget, what is less likely than this, or worth less for each token, is padding. */
const PADDING = { budget: 800, share: 0.002, sectionShare: 0.007, topShare: 0.03, worth: 0.00003 };
const BEST_SECTION = { leastShare: 0.25, room: 0.5, roomForSteps: 0.8 };
/** In characters. A text's tokens are seldom longer on average. */
const LONG_TOKEN = 6.5;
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

/** The likeliest section comes whole if that leaves room for more: its later steps need not echo the query. */
function takeBestSection(selection: Selection, { shares, evidence }: Candidates): void {
  const [[section, total = 0] = []] = totalsBy(shares, ({ passage }) => passage.section);
  // Under no heading at all, the section is just the whole page.
  if (!section?.parent || total < BEST_SECTION.leastShare) return;
  const room =
    selection.left * (evidence.query.cues.steps ? BEST_SECTION.roomForSteps : BEST_SECTION.room);
  if (evidence.section(section).length <= room * LONG_TOKEN)
    selection.take(mainUnits(section), room);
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
  /** Counting tokens is the dearest part, so an offer that can't be worth `toBeat` is not priced. */
  const worthOf = ({ lead, units, isPart }: Offer, toBeat: number): number => {
    let [held, leastTokens] = [0, 0];
    for (const unit of units) {
      held += shares.get(unit) ?? 0;
      leastTokens += unit.text.length / LONG_TOKEN;
    }
    const { section, kind } = lead.passage;
    if (!isBrief && !selection.has(section) && held < PADDING.sectionShare * tolerance) return 0;
    const apart = units.some(touches) ? 0 : isBrief ? SURCHARGE.apartIfBrief : SURCHARGE.apart;
    const part = kind === "code" ? SURCHARGE.partOfCode : SURCHARGE.part;
    const surcharge = apart + (isPart && !isBrief ? part : 0);
    if (leastTokens > selection.left || held / (leastTokens + surcharge) < toBeat) return 0;
    const { own, shared } = selection.priceOf(units);
    return own + shared > selection.left ? 0 : held / (own + shared * SHARED_COST + surcharge);
  };

  squeezeIn(likeliest, selection, candidates);
  if (evidence.query.cues.steps || !isBrief) {
    takeNumberedList(selection, candidates);
    takeHeadedSteps(selection, candidates);
  }
  if (!isBrief) takeBestSection(selection, candidates);
  if (!isBrief) takeRemedy(likeliest, selection, candidates);
  takeThreadOutcomes(selection, candidates);
  for (;;) {
    for (const offer of offers) offer.units = selection.lacking(offer.units);
    offers = offers.filter(({ units }) => units.length > 0);
    let [best, mostWorth] = [-1, PADDING.worth * tolerance];
    offers.forEach((offer, at) => {
      const worth = worthOf(offer, mostWorth);
      if (worth > mostWorth) [best, mostWorth] = [at, worth];
    });
    if (best < 0) break;
    const [{ lead, units }] = offers.splice(best, 1) as [Offer];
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
    if (!isBrief) takeRemedy(lead, selection, candidates);
    if (wholeLists) for (const unit of units.slice(0, 3)) takeRestOfList(unit, selection);
  }
  if (!isBrief) closeGaps(selection);
}
