import { estimateTokens } from "@webfetch/core/text";
import { memo } from "../memo.js";
import type { Evidence } from "../scoring/evidence.js";
import { isListed } from "../scoring/row-features.js";
import type { Scored } from "../scoring/score.js";
import { sum } from "../scoring/term-weights.js";
import type { Source, Unit } from "../units/unit.js";
import { clipUnit } from "./clip-unit.js";
import { withCompanions } from "./companions.js";
import { createRepeatTest } from "./repeats.js";

export interface Budget {
  maxTokens: number;
  labelCost(source: Source): number;
  /** Take a table or list whole once any of it is chosen. */
  wholeLists: boolean;
}

/** A unit that was chosen for its own sake, with all that came along. */
export interface Pick {
  scored: Scored;
  units: Unit[];
}

/** What a unit's marks add to its text: a gap, a bullet, a fence, a count of rows left out. */
const MARKUP_TOKENS = { sentence: 1, label: 2, row: 1, header: 6, code: 6 };
/** Labels and headers serve later picks too, so the pick that needs them first pays only a share. */
const SHARED_COST = 0.5;
/** Added to each price, so that the likeliest unit is not passed over for many short, unlikely ones. */
const PICK_COST = 14;
const LEAST_CLIP_TOKENS = 12;
/** Units further down than a few times what the budget can hold are not worth pricing. */
const LEAST_OFFERS = 25;
const TOKENS_AN_OFFER = 16;

/** Greedily buys the most likelihood per token until nothing else fits. */
export function pack(ranked: Scored[], evidence: Evidence, budget: Budget): Pick[] {
  const topScore = ranked[0]?.score ?? 0;
  const likelihood = new Map(ranked.map(({ unit, score }) => [unit, Math.exp(score - topScore)]));
  const costOf = memo((unit: Unit) => estimateTokens(unit.text) + MARKUP_TOKENS[unit.kind]);
  const labelCost = memo(budget.labelCost);
  const repeats = createRepeatTest();
  const chosen = new Set<Unit>();
  const opened = new Set<Source>();
  const picks: Pick[] = [];
  let left = budget.maxTokens;

  const openingCost = ({ source }: Unit): number => (opened.has(source) ? 0 : labelCost(source));
  const take = (scored: Scored, units: Unit[]): void => {
    left -= openingCost(scored.unit) + sum(units.map(costOf));
    opened.add(scored.unit.source);
    for (const unit of [scored.unit, ...units]) chosen.add(unit);
    picks.push({ scored, units });
  };

  /** The likeliest unit is never left out for its size: it loses its companions, then its ends. */
  const squeezeIn = (scored: Scored): void => {
    const { unit } = scored;
    const room = left - openingCost(unit);
    const header = unit.kind === "row" && unit.group.header;
    const kept = header && costOf(header) < room / 2 ? [header] : [];
    const own = room - sum(kept.map(costOf));
    const textRoom = own - MARKUP_TOKENS[unit.kind] - 2;
    const fitting =
      costOf(unit) <= own
        ? unit
        : textRoom >= LEAST_CLIP_TOKENS && clipUnit(unit, textRoom, evidence);
    if (fitting) take(scored, [fitting, ...kept]);
  };

  const takeRestOfList = (scored: Scored): void => {
    for (const unit of scored.unit.group.units) {
      if (chosen.has(unit)) continue;
      if (costOf(unit) > left) return;
      take(scored, [unit]);
    }
  };

  const contenders = ranked.slice(0, LEAST_OFFERS + budget.maxTokens / TOKENS_AN_OFFER);
  let offers = contenders.map((scored) => ({
    scored,
    units: withCompanions(scored.unit, evidence),
  }));
  const priceOf = ({ scored, units }: Pick): number =>
    openingCost(scored.unit) + sum(units.map(costOf));
  const worthOf = (offer: Pick): number => {
    const shared = offer.units.filter(({ kind }) => kind === "label" || kind === "header");
    const discount = (1 - SHARED_COST) * (openingCost(offer.scored.unit) + sum(shared.map(costOf)));
    const gain = sum(offer.units.map((unit) => likelihood.get(unit) ?? 0));
    return gain / (priceOf(offer) - discount + PICK_COST);
  };

  if (offers[0] && priceOf(offers[0]) > left) squeezeIn(offers[0].scored);
  for (;;) {
    for (const offer of offers) offer.units = offer.units.filter((unit) => !chosen.has(unit));
    offers = offers.filter((offer) => !chosen.has(offer.scored.unit) && priceOf(offer) <= left);
    const worths = offers.map(worthOf);
    const [best] = offers.splice(worths.indexOf(Math.max(...worths)), 1);
    if (!best) return picks;
    if (picks.some(({ scored }) => repeats(best.scored.unit, scored.unit))) continue;
    take(best.scored, best.units);
    if (budget.wholeLists && best.units.some(isListed)) takeRestOfList(best.scored);
  }
}
