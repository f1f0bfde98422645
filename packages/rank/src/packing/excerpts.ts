import type { Excerpt, Page, RankResult } from "@webfetch/core";
import { estimateTokens } from "@webfetch/core/text";
import type { Unit } from "../layout/types.js";
import { sum } from "../scoring/term-weights.js";
import { totalsBy } from "../totals-by.js";
import { createHeadings, type Headings, sectionName } from "./headings.js";
import { type Candidates, mainUnits } from "./offers.js";
import { pack } from "./pack.js";
import { renderPassages } from "./render.js";
import { createPrices, Selection } from "./selection.js";

export interface Budget {
  maxTokens: number;
  labelCost(page: Page): number;
  /** Without it, no way on is offered. */
  nextCost?(page: Page, section: string | undefined): number;
}

/** Below this, the reply has no room for anchors or a way on. */
const SMALL_BUDGET = 420;

/** The pages or sections of the chosen units, likeliest first. */
function likeliest<K>(
  { units }: Selection,
  shares: Candidates["shares"],
  keyOf: (unit: Unit) => K,
): K[] {
  return [
    ...totalsBy(
      [...units].map((unit) => [unit, shares.get(unit) ?? 0] as const),
      keyOf,
    ).keys(),
  ];
}

function render(selection: Selection, shares: Candidates["shares"], headings: Headings): Excerpt[] {
  return likeliest(selection, shares, ({ passage }) => passage.layout).map((layout) => ({
    page: layout.page,
    passages: renderPassages(
      [...selection.units].filter(({ passage }) => passage.layout === layout),
      headings,
    ),
  }));
}

/** The call that reads the likeliest section, if more of it is left out than the call is long. */
function wayOn(
  selection: Selection,
  { shares, evidence }: Candidates,
  { nextCost }: Budget,
): { next: RankResult["next"]; cost: number } | undefined {
  const [section] = likeliest(selection, shares, ({ passage }) => passage.section);
  const page = section?.passages[0]?.layout.page;
  if (!section || !page || !nextCost || evidence.query.asksFact) return undefined;
  const rest = selection.lacking(mainUnits(section));
  const name = sectionName(section);
  const cost = nextCost(page, name);
  // A token is some four characters.
  const restCost = sum(rest.map(({ text }) => text.length)) / 4;
  return restCost > Math.max(cost, selection.left)
    ? { next: { page, section: name }, cost }
    : undefined;
}

/** The best excerpts that fit, likeliest page first. */
export function chooseExcerpts(
  candidates: Candidates,
  budget: Budget,
): Pick<RankResult, "excerpts" | "next"> & { chosen: Set<Unit> } {
  const isSmall = budget.maxTokens < SMALL_BUDGET;
  const headings = createHeadings(candidates.evidence, isSmall, budget.maxTokens);
  const prices = createPrices(headings, ({ page }) => budget.labelCost(page));
  // Packing prices marks by a rule of thumb; the text as it will be printed has the last word.
  for (let maxTokens = budget.maxTokens; ; ) {
    const selection = new Selection(maxTokens, prices);
    pack(selection, { ...candidates, isBrief: candidates.isBrief || isSmall });
    const excerpts = render(selection, candidates.shares, headings);
    const { next, cost = 0 } = (!isSmall && wayOn(selection, candidates, budget)) || {};
    const costs = excerpts.map(
      ({ page, passages }) => budget.labelCost(page) + estimateTokens(passages.join("\n")),
    );
    const excess = sum(costs) + cost - budget.maxTokens;
    if (excess <= 0 || excerpts.length === 0) return { excerpts, next, chosen: selection.units };
    maxTokens -= selection.left + excess;
  }
}
