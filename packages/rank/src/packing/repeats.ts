import { terms } from "@webfetch/core/text";
import { memo } from "../memo.js";
import type { Unit } from "../units/unit.js";

const SAME_SHARE = 0.8;

/** Tells whether a unit only says again what an earlier one said. */
export function createRepeatTest(): (unit: Unit, earlier: Unit) => boolean {
  const termsOf = memo((unit: Unit) => new Set(terms(unit.text)));
  return (unit, earlier) => {
    // Within a page, like rows are distinct records, and like words under another heading are
    // about something else.
    if (unit.source === earlier.source) {
      if (unit.kind !== "sentence" || unit.labels.at(-1) !== earlier.labels.at(-1)) return false;
      return unit.text === earlier.text;
    }
    const [own, other] = [termsOf(unit), termsOf(earlier)];
    let fresh = 0;
    for (const term of own) {
      if (other.has(term)) continue;
      // Sources that disagree on a figure, or on yes and no, must both be heard.
      if (++fresh > own.size * (1 - SAME_SHARE) || /\d|^(?:not?|never)$/.test(term)) return false;
    }
    return own.size > 0;
  };
}
