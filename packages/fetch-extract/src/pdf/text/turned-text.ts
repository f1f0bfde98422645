import { type Phrase, toPhrases } from "../lines.js";
import { least, most, runsOf } from "../statistics.js";
import type { Rules } from "../tables/rules.js";
import { type Box, boxAround, centreOf, turn } from "./geometry.js";
import type { Span } from "./spans.js";

/** A few lines of turned text that belong together, placed on the upright page. */
interface Label extends Box {
  /** The lines, in order. */
  phrases: Phrase[];
  /** Where its lower end points. */
  foot: number;
  size: number;
}

const LONGEST_HEADING = 80;

function toLabels(spans: Span[], angle: number): Label[] {
  const isNextLine = (a: Phrase, b: Phrase): boolean =>
    b.baseline > a.baseline &&
    b.baseline - a.baseline < a.size * 1.3 &&
    b.left < a.right &&
    b.right > a.left;
  return runsOf(toPhrases(spans), isNextLine).map((phrases) => {
    const [{ size, baseline }] = phrases;
    const middle = (baseline + (phrases.at(-1)?.baseline ?? baseline)) / 2 - size / 3;
    const start = turn([least(phrases.map(({ left }) => left)), middle], -angle);
    const end = turn([most(phrases.map(({ right }) => right)), middle], -angle);
    return { ...boxAround(start, end), phrases, size, foot: (start[1] > end[1] ? start : end)[0] };
  });
}

const textOf = ({ phrases }: Label): string => phrases.map(({ text }) => text).join(" ");

function isInCell({ foot, top, bottom, size }: Label, { vertical }: Rules): boolean {
  const beside = vertical.filter(
    ({ at, from, to }) => from <= top + 1 && to >= bottom - 1 && Math.abs(at - foot) < size * 5,
  );
  return beside.some(({ at }) => at < foot) && beside.some(({ at }) => at > foot);
}

function headsColumn({ foot, bottom, size }: Label, upright: readonly Span[]): boolean {
  return upright.some(
    (span) =>
      span.baseline > bottom &&
      span.baseline < bottom + size * 12 &&
      Math.abs(centreOf(span) - foot) < (span.right - span.left) / 2 + size * 2,
  );
}

/** The labels of one row as upright text, on the line of any upright heading beside them. */
function setUpright(row: Label[], upright: readonly Span[]): Span[] {
  const [top, bottom] = [least(row.map((each) => each.top)), most(row.map((each) => each.bottom))];
  const beside = upright.filter(({ baseline }) => baseline > top && baseline < bottom + 3);
  const middle = (top + bottom) / 2;
  const baselines = beside.map(({ baseline }) => baseline);
  // A single label names the rows beside it, and a row of them the columns below.
  const nearest = baselines.toSorted((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0];
  const baseline = (row.length > 1 ? baselines.sort((a, b) => b - a)[0] : nearest) ?? bottom;
  return row.map((label) => ({
    ...(label.phrases[0]?.spans[0] as Span),
    text: textOf(label),
    left: label.foot - label.size / 8,
    right: label.foot + label.size / 8,
    baseline,
  }));
}

/**
 * Sorts text that runs at `angle` to the rest: a table's turned headings, which become upright
 * spans, and all else, as paragraphs with their places.
 */
export function placeTurnedText(
  spans: Span[],
  angle: number,
  upright: readonly Span[],
  rules: Rules,
): { headings: Span[]; others: (Box & { text: string })[] } {
  const labels = toLabels(spans, angle);
  const short = labels.filter((label) => textOf(label).length <= LONGEST_HEADING);
  const rows = runsOf(
    short.sort((a, b) => a.top - b.top),
    (_, label, run) => label.top < most(run.map(({ bottom }) => bottom)),
  ).filter((row) =>
    row.length > 1 ? row.some((label) => headsColumn(label, upright)) : isInCell(row[0], rules),
  );
  const placed = new Set(rows.flat());
  return {
    headings: rows.flatMap((row) => setUpright(row, upright)),
    others: labels
      .filter((label) => !placed.has(label))
      .map((label) => ({ ...label, text: textOf(label) })),
  };
}
