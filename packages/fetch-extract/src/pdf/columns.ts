import type { Phrase } from "./lines.js";
import { byWeight, least, median, most, runsOf } from "./statistics.js";
import { isRightToLeft } from "./text/direction.js";

const MAX_DEPTH = 3;
const GUTTERS_TRIED = 6;
/** A column of prose has at least this many characters in a line. */
const PROSE_LENGTH = 20;
/** One row of a table, with its cells wrapped, is drawn like two columns but is seldom this tall. */
const TALLER_THAN_A_ROW = 4;
/** With this many lines, a column of short ones is more likely an index than half a table. */
const LONG_COLUMN = 12;

/** A strip of the page, from margin to margin. */
interface Band {
  phrases: Phrase[];
  sides?: [left: Phrase[], right: Phrase[]];
}

const widthOf = (phrases: readonly Phrase[]): number =>
  most(phrases.map(({ right }) => right)) - least(phrases.map(({ left }) => left));

const typicalWidth = (side: readonly Phrase[]): number =>
  median(side.map(({ left, right }) => right - left));

const isWordy = (side: readonly Phrase[]): boolean =>
  side.filter(({ text, isMonospace }) => text.length >= PROSE_LENGTH && !isMonospace).length * 2 >=
  side.length;

const areAlike = (a: number, b: number): boolean => Math.min(a, b) > Math.max(a, b) * 0.7;

/** Prose fills its column line after line, in one font. */
function isProse(side: Phrase[]): boolean {
  const isEven = areAlike(typicalWidth(side), widthOf(side)) && side[0]?.font === side[1]?.font;
  return side.length > 2 && isWordy(side) && isEven;
}

/** Whether two sides are read one after the other, unlike the two halves of a table. */
function areColumns(left: Phrase[], right: Phrase[], minLines: number): boolean {
  if (left.length < 2 || right.length < 2) return false;
  const onLeft = new Set(left);
  const drawn = [...left, ...right].sort((a, b) => a.order - b.order);
  const turns = runsOf(drawn, (a, b) => onLeft.has(a) === onLeft.has(b)).length;
  const isBalanced = areAlike(widthOf(left), widthOf(right));
  // Columns are nearly always drawn one after the other, and tables row by row.
  if (turns > 2 + drawn.length / 20) {
    const isLineByLine = turns >= Math.min(left.length, right.length) * 2;
    return isLineByLine && isBalanced && isProse(left) && isProse(right);
  }

  if (isWordy(left) && left.length >= (isBalanced ? minLines : LONG_COLUMN)) return true;
  const baselines = new Set(left.map(({ baseline }) => Math.round(baseline)));
  const facing = right.filter(({ baseline }) => baselines.has(Math.round(baseline)));
  return left.length >= LONG_COLUMN && facing.length * 2 < right.length;
}

/**
 * Cuts a strip wherever everything above was drawn before everything below. That parts a wide table
 * into its rows, and leaves a pair of columns whole.
 */
function cutByDrawingOrder(downward: Phrase[], isLeft: (phrase: Phrase) => boolean): Phrase[][] {
  const firstBelow = downward.map(({ order }) => order);
  for (let index = firstBelow.length - 2; index >= 0; index--) {
    firstBelow[index] = least(firstBelow.slice(index, index + 2));
  }
  let [index, lastAbove] = [0, -1];
  const slices = runsOf(downward, (above, phrase) => {
    lastAbove = Math.max(lastAbove, above.order);
    return lastAbove > (firstBelow[++index] ?? 0) || phrase.baseline - above.baseline < 1;
  });
  // The left column may start higher, and the right one end lower.
  const joins = (above: Phrase[], below: Phrase[]): boolean =>
    above.every(isLeft) || !below.some(isLeft);
  return runsOf(slices, joins).map((run) => run.flat());
}

function bandsAround(downward: readonly Phrase[], gutter: number): Band[] {
  const isLeft = ({ right }: Phrase): boolean => right <= gutter;
  const isRight = ({ left }: Phrase): boolean => left >= gutter;
  const crosses = (phrase: Phrase): boolean => !isLeft(phrase) && !isRight(phrase);
  const toBand = (phrases: Phrase[], minLines = 2): Band => {
    const [left, right] = [phrases.filter(isLeft), phrases.filter(isRight)];
    return areColumns(left, right, minLines) ? { phrases, sides: [left, right] } : { phrases };
  };
  return runsOf(downward, (a, b) => crosses(a) === crosses(b)).flatMap((strip) => {
    const slices = cutByDrawingOrder(strip, isLeft).map((slice) =>
      toBand(slice, TALLER_THAN_A_ROW),
    );
    return slices.some(({ sides }) => sides) ? slices : toBand(strip);
  });
}

const textInColumns = (bands: readonly Band[]): number =>
  bands.reduce((sum, { phrases, sides }) => sum + (sides ? phrases.length : 0), 0);

/**
 * Cuts a page into regions of one column each, in reading order. A title or figure that crosses the
 * gutter ends the columns above it.
 */
export function toRegions(phrases: readonly Phrase[], depth = 0): Phrase[][] {
  const downward = phrases.toSorted((a, b) => a.baseline - b.baseline);
  const margin = least(phrases.map(({ left }) => left)) + widthOf(phrases) * 0.2;
  const inner = depth < MAX_DEPTH ? phrases.filter(({ left }) => left > margin) : [];
  const [bands] = byWeight(
    inner,
    ({ left }) => Math.floor(left) - 2,
    ({ text }) => text.length,
  )
    .slice(0, GUTTERS_TRIED)
    .map((gutter) => bandsAround(downward, gutter))
    .sort((a, b) => textInColumns(b) - textInColumns(a));
  if (!bands || textInColumns(bands) === 0) return [downward];

  return runsOf(bands, (a, b) => !a.sides && !b.sides).flatMap((run) => {
    const [{ sides, phrases: first }] = run;
    if (!sides) return [run.flatMap((band) => band.phrases)];
    const ordered = isRightToLeft(first.map(({ text }) => text).join(""))
      ? sides.toReversed()
      : sides;
    return ordered.flatMap((side) => toRegions(side, depth + 1));
  });
}
