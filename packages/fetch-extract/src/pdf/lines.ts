import { byWeight, least, most, type Run, runsOf } from "./statistics.js";
import { isRightToLeft, readingOrder } from "./text/direction.js";
import { gapBetween, joinSpans } from "./text/join-spans.js";
import type { Span } from "./text/spans.js";

/** Spans that read as one stretch of text, which it has in reading order, with its usual font. */
export interface Phrase extends Span {
  spans: Span[];
}

/** All that stands on one baseline of one column. */
export interface Line extends Phrase {
  /** More than one where wide gaps divide it, as in a table. */
  cells: Phrase[];
}

/** As a share of the font size. */
const CELL_GAP = 0.9;

export const BULLET = /^[•◦▪▫‣●○■□◆♦∙·–—*-]$/;
const MARKER = /^(\d{1,3}[.)]|\(\w{1,3}\)|[a-z][.)]|\[\w+\])$/;
/** The dots that lead the eye along a line of a table of contents. */
const LEADER = / ?(?:\. ?){5,}/g;

const sharesBaseline = (a: Span, b: Span): boolean =>
  Math.abs(a.baseline - b.baseline) < Math.max(a.size, b.size) * 0.48;

/** The size or font in which most of the text is set. */
function commonest<K>(spans: readonly Span[], keyOf: (span: Span) => K): K | undefined {
  return byWeight(spans, keyOf, ({ text }) => text.length)[0];
}

function typicalSpan(spans: Run<Span>): Span {
  if (spans.length === 1) return spans[0];
  const size = commonest(spans, (span) => span.size);
  const sized = spans.filter((span) => span.size === size);
  const font = commonest(sized, (span) => span.font);
  return sized.find((span) => span.font === font) ?? spans[0];
}

export function toPhrase(unsorted: Run<Span>): Phrase {
  const spans = unsorted.length > 1 ? unsorted.toSorted((a, b) => a.left - b.left) : unsorted;
  const seen = joinSpans(spans);
  const text = readingOrder(seen, isRightToLeft(seen));
  const { baseline, size, font } = typicalSpan(unsorted);
  return {
    text: (text.includes(". .") || text.includes("..") ? text.replace(LEADER, " … ") : text)
      .replace(/ {2,}/g, " ")
      .trim(),
    baseline,
    size,
    font,
    left: least(spans.map((span) => span.left)),
    right: most(spans.map((span) => span.right)),
    order: least(spans.map((span) => span.order)),
    isMonospace: spans.every((span) => span.isMonospace),
    spans,
  };
}

const isClose = (a: Span, b: Span): boolean =>
  gapBetween(a, b) < CELL_GAP * Math.max(a.size, b.size);

/** Joins spans that were drawn one after another, side by side. It never bridges two columns. */
export function toPhrases(spans: readonly Span[]): Phrase[] {
  return runsOf(spans, (a, b) => sharesBaseline(a, b) && isClose(a, b)).map(toPhrase);
}

const spansOf = (phrases: Run<Phrase>): Run<Span> =>
  phrases.flatMap(({ spans }) => spans) as Run<Span>;

const merge = (phrases: Run<Phrase>): Phrase =>
  phrases.length === 1 ? phrases[0] : toPhrase(spansOf(phrases));

function toLine(phrases: Run<Phrase>): Line {
  phrases.sort((a, b) => a.left - b.left);
  // A list marker stands off from its text, but is no column.
  const hasMarker =
    phrases.length === 2 && [BULLET, MARKER].some((mark) => mark.test(phrases[0].text));
  const cells = runsOf(phrases, (a, b) => hasMarker || isClose(a, b)).map(merge);
  const { text, baseline, size, font, left, right, order, isMonospace, spans } =
    cells.length === 1 ? (cells[0] as Phrase) : merge(phrases);
  return { text, baseline, size, font, left, right, order, isMonospace, spans, cells };
}

/** The lines of one column, from the top. */
export function toLines(phrases: readonly Phrase[]): Line[] {
  const downward = phrases.toSorted((a, b) => a.baseline - b.baseline);
  return runsOf(downward, (_, phrase, [first]) => sharesBaseline(first, phrase)).map(toLine);
}
