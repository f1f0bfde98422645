import { printable } from "@webfetch/core/text";
import { runsOf } from "../statistics.js";
import { hasRightToLeft, reversed } from "./direction.js";
import { type Glyph, isMonospace } from "./glyphs.js";
import { alignListings } from "./listings.js";

/** Text in one font on one baseline. Measures are in points, rightwards and downwards. */
export interface Span {
  /** As it is seen from the left, even if it is read from the right. */
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: string;
  isMonospace: boolean;
  /** Its place in the order in which the page is drawn. */
  order: number;
  isAfterSpace?: boolean;
  link?: string;
}

// Gaps, as shares of the font size.
export const SPACE = 0.14;
/** A slanted letter may overhang most of the space after it. */
const LEAST_SPACE = 0.02;
const WIDEST_SPACE = 0.65;
/** Between two drawing operations, a gap may be the padding of two cells. */
const WIDEST_SEAM = 0.35;

const PLAIN = /^[ -~]*$/;
const UNSPACED = /[\u3000-\u9fff\uac00-\ud7af]/;

function readable(text: string): string {
  if (PLAIN.test(text)) return text;
  return printable(text.replace(/[^\S ]/g, " "))
    .replace(/[\p{Co}\u200b\u200e\u200f\ufffe\uffff]|\u00ad(?!$)/gu, "")
    .replace(/[\u2f00-\u2fdf\ufb00-\ufb06\ufe10-\ufe48]/g, (form) => form.normalize("NFKC"));
}

function continues(last: Glyph, glyph: Glyph): boolean {
  const { font, size } = glyph.style;
  const isSameStyle = last.style === glyph.style;
  if (!isSameStyle && (last.style.font !== font || last.style.size !== size)) return false;
  const widest = size * (isSameStyle ? WIDEST_SPACE : WIDEST_SEAM);
  return (
    glyph.left >= last.left &&
    glyph.left - last.right < widest &&
    Math.abs(glyph.baseline - last.baseline) < size / 10 &&
    glyph.link === last.link
  );
}

/** PDFium's guess at the order of a line that holds right-to-left text is undone. */
function asSeen(glyphs: Glyph[]): Glyph[] {
  const seen = glyphs.toSorted((a, b) => a.style.order - b.style.order || a.left - b.left);
  for (const [index, glyph] of seen.entries()) {
    if (hasRightToLeft(glyph.text)) glyph.text = reversed(glyph.text);
    const gap = glyph.left - (seen[index - 1]?.right ?? glyph.left);
    const isNext = gap > 0 && gap < glyph.style.size;
    glyph.isAfterSpace = isNext && gap > glyph.style.size * SPACE;
  }
  return seen;
}

/** Joins glyphs of one direction into spans, in the order in which they were drawn. */
export function toSpans(given: Glyph[]): Span[] {
  const isMixed = given.some(({ text }) => text >= "\u0590" && hasRightToLeft(text));
  if (!isMixed) alignListings(given);
  const glyphs = isMixed ? asSeen(given) : given;
  let last: Glyph | undefined;
  const spans = runsOf(glyphs, continues).map((run): Span => {
    const [{ left, baseline, style, link }] = run;
    let text = "";
    let right = left;
    let startsAfterSpace = false;
    for (const glyph of run) {
      const gap = glyph.left - (last?.right ?? 0);
      const isAfterSpace = glyph.isAfterSpace && gap > style.size * LEAST_SPACE;
      if (glyph === run[0]) startsAfterSpace = isAfterSpace;
      else if (isAfterSpace) text += " ";
      text += glyph.text;
      right = Math.max(right, glyph.right);
      last = glyph;
    }
    return {
      text: readable(text),
      left,
      right,
      baseline,
      size: style.size,
      font: style.font.name,
      isMonospace: isMonospace(style.font) && !UNSPACED.test(text),
      order: style.order,
      isAfterSpace: startsAfterSpace,
      link,
    };
  });
  return spans.filter(({ text }) => text.trim()).sort((a, b) => a.order - b.order);
}
