import { type Line, type Phrase, toLines } from "../lines.js";
import { least, most, runsOf } from "../statistics.js";
import { type Box, centreOf, holds } from "../text/geometry.js";
import { middleOf } from "./cells.js";
import { MAX_COLUMNS } from "./find-table.js";
import type { Rule, Rules } from "./rules.js";

/** A table with borders. As a phrase, it holds the table's place among the page's columns. */
export interface FramedTable extends Phrase {
  lines: Line[];
}

/** In points. */
const SLACK = 3;
/** More than this is graph paper. */
const MAX_RULES = 600;
/** Two columns this long, with no rule across, are a page's and not a table's. */
const LONGEST_CELL = 12;

/** Three rules or more of one length, one under another, that vertical rules connect. */
function findFrames({ horizontal, vertical }: Rules): Box[] {
  const stacks = runsOf(
    horizontal.toSorted((a, b) => a.from - b.from),
    (_, rule, [first]) => rule.from - first.from < SLACK,
  ).flatMap((sameStart) =>
    runsOf(
      sameStart.sort((a, b) => a.to - b.to),
      (_, rule, [first]) => rule.to - first.to < SLACK,
    ),
  );
  return stacks.flatMap((stack) => {
    const [{ from: left, to: right }] = stack;
    const near = vertical.filter(({ at }) => at > left - SLACK && at < right + SLACK);
    const inner = near.filter(({ at }) => at > left + SLACK && at < right - SLACK);
    const connects = (above: Rule, below: Rule): boolean =>
      near.some(({ from, to }) => from < above.at + SLACK && to > below.at - SLACK) ||
      // A heading across a table that is open at the sides.
      (below.at - above.at < 20 &&
        inner.some(({ from }) => Math.abs(from - below.at) < SLACK) &&
        inner.some(({ to }) => Math.abs(to - above.at) < SLACK));
    return runsOf(
      stack.sort((a, b) => a.at - b.at),
      connects,
    ).flatMap((run) => {
      const [top, bottom] = [run[0].at, run.at(-1)?.at ?? 0];
      const dividers = inner.filter(({ from, to }) => from < bottom - SLACK && to > top + SLACK);
      if (run.length < 3 || dividers.length === 0) return [];
      // The top rule is short where the corner cell is left open.
      const start = Math.min(top, least(dividers.map(({ from }) => from)));
      return { left, right, top: top - start < 100 ? start : top, bottom };
    });
  });
}

function isTable(lines: Line[], frame: Box, { horizontal, vertical }: Rules): boolean {
  const dividers = (line: Line): number[] =>
    vertical
      .filter(({ from, to }) => from < middleOf(line) && to > middleOf(line))
      .map(({ at }) => at)
      .filter((at) => at > line.left && at < line.right);
  const counts = lines.map((line) => dividers(line).length);
  const bands = horizontal.filter(({ at }) => at > frame.top && at <= frame.bottom).length;
  const isPageLayout = most(counts) === 1 && lines.length > bands * LONGEST_CELL;
  return counts.filter(Boolean).length > 1 && most(counts) < MAX_COLUMNS && !isPageLayout;
}

/** The phrases, with those of each table that has borders replaced by one `FramedTable`. */
export function gatherFramedTables(phrases: Phrase[], rules: Rules): (Phrase | FramedTable)[] {
  if (rules.vertical.length === 0 || rules.vertical.length + rules.horizontal.length > MAX_RULES)
    return phrases;
  const tables: FramedTable[] = [];
  let loose = phrases;
  const width = ({ left, right }: Box): number => right - left;
  for (const frame of findFrames(rules).sort((a, b) => width(b) - width(a))) {
    const isInside = (phrase: Phrase): boolean => holds(frame, centreOf(phrase), middleOf(phrase));
    const inside = loose.filter(isInside);
    const lines = toLines(inside);
    if (!lines[0] || !isTable(lines, frame, rules)) continue;
    loose = loose.filter((phrase) => !isInside(phrase));
    const order = least(inside.map((phrase) => phrase.order));
    tables.push({ ...lines[0], left: frame.left, right: frame.right, order, lines });
  }
  return [...loose, ...tables];
}
