import { terms } from "@webfetch/core/text";
import type { Unit } from "../layout/types.js";
import { memo } from "../memo.js";

const SAME_SHARE = 0.8;
/** Texts that differ this much in length can't share enough of their words. */
const LIKE_LENGTH = 0.6;

/** Tells whether a unit only says again what an earlier one said. */
export function createRepeatTest(): (unit: Unit, earlier: Unit) => boolean {
  const termsOf = memo((unit: Unit) => new Set(terms(unit.text)));
  return (unit, earlier) => {
    const [{ section, kind }, other] = [unit.passage, earlier.passage];
    // Like rows of one table are distinct records.
    if (section === other.section) return kind === "prose" && unit.text === earlier.text;
    if (earlier.text.length < unit.text.length * LIKE_LENGTH) return false;
    const [own, known] = [termsOf(unit), termsOf(earlier)];
    let fresh = 0;
    for (const term of own) {
      if (known.has(term)) continue;
      // Sources that disagree on a figure, or on yes and no, must both be heard.
      if (++fresh > own.size * (1 - SAME_SHARE) || /\d|^(?:not?|never)$/.test(term)) return false;
    }
    return own.size > 0;
  };
}
