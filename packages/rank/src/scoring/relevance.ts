import type { Evidence } from "./evidence.js";
import type { Scored } from "./score.js";

/** Below this share of the query, found in one place, the pages hardly speak of it. */
const WEAK_SHARE = 0.25;
/** A unit this much less likely than the best (in log odds) is off topic. */
const OFF_TOPIC_GAP = 7;
const WEAK_UNITS = 3;

/** How much of the whole query the best places hold, from 0 to 1. */
export function answerShare(ranked: Scored[], evidence: Evidence): number {
  const shares = ranked
    .slice(0, 10)
    .map(({ features }) => Math.max(features.nearby, features.table));
  return Math.min(1, Math.max(0, ...shares)) * evidence.found;
}

/** The units worth their tokens, and whether even the best is doubtful. */
export function keepRelevant(
  ranked: Scored[],
  evidence: Evidence,
): { relevant: Scored[]; weak: boolean } {
  const weak = answerShare(ranked, evidence) < WEAK_SHARE;
  const floor = (ranked[0]?.score ?? 0) - OFF_TOPIC_GAP;
  const relevant = ranked.filter(({ score }) => score >= floor);
  return { relevant: weak ? relevant.slice(0, WEAK_UNITS) : relevant, weak };
}
