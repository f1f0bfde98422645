import type { Page } from "@webfetch/core";
import { estimateTokens } from "@webfetch/core/text";
import type { Evidence } from "../scoring/evidence.js";
import type { Scored } from "../scoring/score.js";
import { sum } from "../scoring/term-weights.js";
import type { Source, Unit } from "../units/unit.js";
import { type Budget, type Pick, pack } from "./pack.js";
import { renderPassages } from "./render.js";

export interface Excerpt {
  page: Page;
  /** The page's own words, in its order. `…` marks a gap and `#` a heading. */
  passages: string[];
}

function render(picks: Pick[]): Map<Source, string[]> {
  const bySource = new Map<Source, Unit[]>();
  for (const { scored, units } of picks.toSorted((a, b) => b.scored.score - a.scored.score)) {
    const { source } = scored.unit;
    bySource.set(source, [...(bySource.get(source) ?? []), ...units]);
  }
  return new Map([...bySource].map(([source, units]) => [source, renderPassages(units)]));
}

/** The best excerpts that fit, likeliest source first. */
export function chooseExcerpts(
  ranked: Scored[],
  evidence: Evidence,
  budget: Budget,
): { excerpts: Excerpt[]; picks: Pick[] } {
  // Packing prices marks by a rule of thumb; the text as it will be printed has the last word.
  for (let maxTokens = budget.maxTokens; ; ) {
    const picks = pack(ranked, evidence, { ...budget, maxTokens });
    const rendered = [...render(picks)];
    const costs = rendered.map(
      ([source, passages]) => budget.labelCost(source) + estimateTokens(passages.join("\n")),
    );
    const excess = sum(costs) - budget.maxTokens;
    if (excess <= 0 || picks.length === 0) {
      return { excerpts: rendered.map(([{ page }, passages]) => ({ page, passages })), picks };
    }
    maxTokens -= excess + 2;
  }
}
