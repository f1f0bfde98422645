import type { Evidence } from "./evidence.js";
import type { Missing } from "./missing.js";
import type { Row } from "./network.js";
import type { Scored } from "./score.js";
import { largest, softmax, sum } from "./term-weights.js";

const LEADERS = 12;

/** The likeliest units, each to be judged on whether it answers at all, and not beside the others. */
export function confidenceRows(scored: Scored[], evidence: Evidence, missing: Missing[]): Row[] {
  const shares = softmax(scored.map(({ score }) => score)).slice(0, LEADERS);
  const whole = {
    found: evidence.found,
    missingNames: sum(missing.map(({ isName, weight }) => (isName ? weight : 0))),
    missingWords: sum(missing.map(({ weight }) => weight)),
    topShare: largest(shares),
    leadersShare: sum(shares),
  };
  return shares.map((share, at) => {
    const { features, matches } = scored[at] as Scored;
    return { features: [whole, ...features, { share: Math.log(share + 1e-4) }], matches };
  });
}
