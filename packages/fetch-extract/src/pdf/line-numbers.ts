import { type Phrase, toLines, toPhrases } from "./lines.js";
import { least, median, most, runsOf } from "./statistics.js";
import type { Span } from "./text/spans.js";

const MIN_NUMBERS = 3;
/** Lines of prose are at least this long, and many start in the middle of a sentence. */
const PROSE_LENGTH = 30;

const overlap = (a: Span, left: number, right: number): boolean => a.left < right && a.right > left;

/** They count every line, or every fifth or tenth, and may skip one at a heading or a formula. */
function counts(numbers: readonly Span[]): boolean {
  const steps = numbers.slice(1).map(({ text }, at) => Number(text) - Number(numbers[at]?.text));
  const step = median(steps);
  const regular = steps.filter((each) => each === step).length;
  const fewest = step === 1 ? MIN_NUMBERS + 1 : MIN_NUMBERS - 1;
  return [1, 5, 10].includes(step) && regular >= Math.max(fewest, steps.length * 0.8);
}

/** A table's first column has a heading above it, and its rows are not one running text. */
function standsInMargin(numbers: readonly Span[], rest: readonly Phrase[]): boolean {
  const [left, right] = [least(numbers.map((n) => n.left)), most(numbers.map((n) => n.right))];
  const [first, last] = [numbers[0] as Span, numbers.at(-1) as Span];
  const beside = rest.filter(
    ({ baseline }) => baseline > first.baseline - first.size * 3 && baseline < last.baseline + 3,
  );
  if (beside.some((phrase) => overlap(phrase, left, right))) return false;
  const sides = [beside.filter((p) => p.right <= left), beside.filter((p) => p.left >= right)];
  const nearest = sides.flatMap((side) => {
    const distance = (p: Phrase): number => Math.max(p.left - right, left - p.right);
    return toLines(side).flatMap(
      ({ cells }) => cells.toSorted((a, b) => distance(a) - distance(b))[0] ?? [],
    );
  });
  if (nearest.length > 0 && nearest.every(({ isMonospace }) => isMonospace)) return true;
  const runOn = nearest.filter(({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text));
  return (
    median(nearest.map(({ text }) => text.length)) >= PROSE_LENGTH &&
    runOn.length * 3 >= nearest.length
  );
}

/** The spans without the numbers that a manuscript, a bill or a listing has beside its lines. */
export function withoutLineNumbers(spans: Span[]): Span[] {
  const numbers = spans.filter(({ text }) => text.length <= 5 && /^\d+$/.test(text));
  if (numbers.length < MIN_NUMBERS) return spans;
  const strips = runsOf(
    numbers.sort((a, b) => a.left - b.left),
    (_, number, [first]) => number.left < first.right + first.size / 2,
  )
    .map((strip) => strip.sort((a, b) => a.baseline - b.baseline))
    .filter(counts);
  if (strips.length === 0) return spans;
  const counting = new Set(strips.flat());
  const rest = toPhrases(spans.filter((span) => !counting.has(span)));
  const dropped = new Set(strips.filter((strip) => standsInMargin(strip, rest)).flat());
  return spans.filter((span) => !dropped.has(span));
}
