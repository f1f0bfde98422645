import { most, runsOf } from "../statistics.js";
import type { Box } from "../text/geometry.js";

/** A straight line: where it lies, and how far it runs. */
export interface Rule {
  at: number;
  from: number;
  to: number;
}

/** A page's lines, each list in order of `at`. */
export interface Rules {
  horizontal: Rule[];
  vertical: Rule[];
}

/** In points. Lines that are closer are one line, as are pieces with no more than this between. */
const TOLERANCE = 2.5;

/** Borders are often drawn cell by cell, and twice over. */
function merge(pieces: Rule[]): Rule[] {
  const inLine = runsOf(
    pieces.sort((a, b) => a.at - b.at),
    (_, piece, [first]) => piece.at - first.at <= TOLERANCE,
  );
  return inLine.flatMap((line) => {
    const [{ at }] = line;
    let reach = Number.NEGATIVE_INFINITY;
    const touches = (previous: Rule, { from }: Rule): boolean => {
      reach = Math.max(reach, previous.to);
      return from <= reach + TOLERANCE;
    };
    return runsOf(
      line.sort((a, b) => a.from - b.from),
      touches,
    ).map((run) => ({ at, from: run[0].from, to: most(run.map(({ to }) => to)) }));
  });
}

export function toRules(strokes: readonly Box[]): Rules {
  const rules: Rules = { horizontal: [], vertical: [] };
  for (const { left, right, top, bottom } of strokes) {
    if (right - left > bottom - top)
      rules.horizontal.push({ at: (top + bottom) / 2, from: left, to: right });
    else rules.vertical.push({ at: (left + right) / 2, from: top, to: bottom });
  }
  return { horizontal: merge(rules.horizontal), vertical: merge(rules.vertical) };
}

/** Of the rules that pass `along`, the nearest on each side of `place`; infinite if there is none. */
export function between(
  rules: readonly Rule[],
  place: number,
  along: number,
): [before: number, after: number] {
  let before = Number.NEGATIVE_INFINITY;
  for (const { at, from, to } of rules) {
    if (from > along || to < along) continue;
    if (at > place) return [before, at];
    before = at;
  }
  return [before, Number.POSITIVE_INFINITY];
}
