import type { Evidence } from "./evidence.js";
import type { Scored } from "./score.js";

/** Below this share of the query, found in one place, the pages hardly speak of it. */
const WEAK_SHARE = 0.28;
/** How much less likely than the best a unit may be, in log odds: further if it holds much of the query itself. */
const REACH = { any: 7.5, onTopic: 13 };
const ON_TOPIC_SHARE = 0.35;
const WEAK_UNITS = 3;
const SCRAP_PLACES = 5;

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
  const top = ranked[0]?.score ?? 0;
  const relevant = ranked.filter(({ score, features }, place) => {
    // A heading or a scrap says nothing by itself, so it has to be among the very best.
    if (features.isLabel || features.isFragment)
      return place < SCRAP_PLACES && top - score <= REACH.any;
    return top - score <= (features.own >= ON_TOPIC_SHARE ? REACH.onTopic : REACH.any);
  });
  return { relevant: weak ? relevant.slice(0, WEAK_UNITS) : relevant, weak };
}
