import { SPACE, type Span } from "./spans.js";

/** Raised, but clear as it stands: an ordinal's ending, a trade mark, a note's mark, a sign. */
const NOT_AN_EXPONENT = /^(st|nd|rd|th|TM|(\(\w+\) ?)+|\[.*\]|[^\p{L}\d]*)$/u;
const ONE_TERM = /^[-−–+]?[\p{L}\d.,]+\)?$/u;

export const gapBetween = (a: Span, b: Span): number =>
  Math.max(b.left - a.right, a.left - b.right);

function spaceBetween(previous: Span | undefined, span: Span): string {
  if (!previous) return "";
  const gap = gapBetween(previous, span) / Math.min(previous.size, span.size);
  return gap > SPACE || (span.isAfterSpace && span.size === previous.size) ? " " : "";
}

/** How far smaller text stands above the baseline of `base`, as a share of that one's size. */
const rise = (base: Span, span: Span | undefined): number =>
  span && span.size < base.size * 0.9 ? (base.baseline - span.baseline) / base.size : 0;

function exponent(text: string): string {
  if (NOT_AN_EXPONENT.test(text)) return text;
  return ONE_TERM.test(text) || /^\([^()]*\)$/.test(text) ? `^${text}` : `^(${text})`;
}

/** The text of spans from left to right, in which ten to the sixth is not 106. */
export function joinSpans(spans: readonly Span[]): string {
  let text = "";
  let base = spans[0] as Span;
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index] as Span;
    const space = spaceBetween(spans[index - 1], span);
    const height = space ? 0 : rise(base, span);
    if (height > 0.25) {
      let raised = span.text;
      for (; rise(base, spans[index + 1]) > 0.25; index++) {
        const next = spans[index + 1] as Span;
        raised += spaceBetween(spans[index], next) + next.text;
      }
      text += exponent(raised);
    } else if (height < -0.1) {
      // Other subscripts are searched for as one word: VCC, H2O.
      const joinsDigits = /\d/.test(text.slice(-1)) && /^\d/.test(span.text);
      text += joinsDigits ? `_${span.text}` : span.text;
    } else {
      text += space + span.text;
      base = span;
    }
  }
  return text;
}
