import type { PageFault } from "@webfetch/core";
import { type PdfDocument, withPage } from "../pdfium.js";
import { byWeight, least, most } from "../statistics.js";
import { type Rules, toRules } from "../tables/rules.js";
import { joinAccents } from "./accents.js";
import { type Annotation, type Annotations, readAnnotations } from "./annotations.js";
import { isRightToLeft, readingOrder } from "./direction.js";
import { type Drawings, readDrawings } from "./drawings.js";
import { areaOf, type Box, boxAround, centreOf, holds, turnBox } from "./geometry.js";
import { type Fonts, type Glyph, readGlyphs } from "./glyphs.js";
import { type Span, toSpans } from "./spans.js";
import { mapSymbols } from "./symbols.js";
import { placeTurnedText } from "./turned-text.js";
import { turnVerticalText } from "./vertical.js";

/** One page's text, turned so that most of it reads upright. */
export interface Sheet {
  number: number;
  bounds: Box;
  spans: Span[];
  rules: Rules;
  /** Text that runs across the rest and among it, such as a chart's axis. */
  sideways: string[];
  /** The same in the margin or at a slant: a stamp or a watermark. */
  stamps: string[];
  /** The share of the page that pictures cover. */
  pictured: number;
  fault?: PageFault["kind"];
}

/** With this many shapes and no text, a page has its letters as outlines, or is a drawing. */
const MANY_PATHS = 40;
const USUAL_SIZE = 10;

const isInside = ({ style, baseline, ...glyph }: Glyph, box: Box): boolean =>
  holds(box, centreOf(glyph), baseline - style.size / 4);

/** Marks the glyphs of links, and drops the rows of dots or underscores that entries are written on. */
function annotate(glyphs: Glyph[], { links, entries }: Annotations, angle: number): Glyph[] {
  for (const { box, text } of links) {
    const turned = turnBox(box, angle);
    for (const glyph of glyphs) {
      const isNear = glyph.baseline > turned.top && glyph.left < turned.right;
      if (isNear && glyph.baseline < turned.bottom + 20 && isInside(glyph, turned))
        glyph.link = text;
    }
  }
  if (entries.length === 0) return glyphs;
  const boxes = entries.map(({ box }) => turnBox(box, angle));
  return glyphs.filter(
    (glyph) => !/^[_.…☐□❏]$/.test(glyph.text) || !boxes.some((box) => isInside(glyph, box)),
  );
}

/** An entry as text on the line of its label. */
function entrySpan({ box, text }: Annotation, spans: readonly Span[]): Span {
  const distance = (span: Span): number => Math.max(span.left - box.right, box.left - span.right);
  const [label] = spans
    .filter(({ baseline, size }) => baseline - size / 2 > box.top && baseline < box.bottom + 2)
    .sort((a, b) => distance(a) - distance(b));
  const size = label?.size ?? USUAL_SIZE;
  // A box to tick is part of its label's phrase.
  const width = /^\[[ x]\]$/.test(text) ? Number.POSITIVE_INFINITY : (text.length * size) / 2;
  return {
    text: readingOrder(text, isRightToLeft(text)),
    left: box.left + 1,
    right: Math.min(box.right - 1, box.left + width),
    baseline: label?.baseline ?? Math.min(box.bottom, box.top + size * 1.2),
    size,
    font: label?.font ?? "",
    isMonospace: false,
    order: (label ?? spans.findLast(({ baseline }) => baseline < box.top))?.order ?? 0,
    isAfterSpace: true,
  };
}

function toSheet(
  drawn: Glyph[],
  drawings: Drawings,
  annotations: Annotations,
  bounds: Box,
): Omit<Sheet, "number"> {
  const isDoubtful = mapSymbols(drawn);
  const glyphs = joinAccents(drawn);
  turnVerticalText(glyphs);
  const isUpright = glyphs.every(({ style }) => style.angle === 0);
  const angles = isUpright ? [0] : byWeight(glyphs, ({ style }) => style.angle);
  // A slanted watermark may be all the text that a page has.
  const angle = angles.find((each) => each % 90 === 0) ?? 0;
  const at = (wanted: number): Glyph[] =>
    isUpright ? glyphs : glyphs.filter(({ style }) => style.angle === wanted);

  const text = toSpans(annotate(at(angle), annotations, angle));
  const rules = toRules(drawings.strokes.map((box) => turnBox(box, angle)));
  const turned = angles
    .filter((other) => other !== angle)
    .map((other) => ({
      isSlanted: other % 90 !== 0,
      ...placeTurnedText(toSpans(at(other)), other - angle, text, rules),
    }));
  const added = [
    ...turned.flatMap(({ headings }) => headings),
    ...annotations.entries.map(({ box, ...entry }) =>
      entrySpan({ ...entry, box: turnBox(box, angle) }, text),
    ),
  ];
  const page = turnBox(bounds, angle);
  const margin = (page.right - page.left) / 12;
  const inner = {
    left: Math.min(page.left + margin, least(text.map(({ left }) => left))),
    right: Math.max(page.right - margin, most(text.map(({ right }) => right))),
  };
  const others = turned.flatMap(({ isSlanted, others: all }) =>
    all.map((other) => ({
      text: other.text,
      isStamp: isSlanted || other.right < inner.left || other.left > inner.right,
    })),
  );
  const isOutlines = glyphs.length === 0 && drawings.pathCount > MANY_PATHS;
  return {
    bounds: page,
    spans: added.length > 0 ? [...text, ...added].sort((a, b) => a.order - b.order) : text,
    rules,
    sideways: others.filter(({ isStamp }) => !isStamp).map((other) => other.text),
    stamps: others.filter(({ isStamp }) => isStamp).map((other) => other.text),
    pictured: isOutlines ? 1 : drawings.imageArea / areaOf(bounds),
    fault: isDoubtful ? "symbols" : undefined,
  };
}

/** `form` is the document's, from `withForm`. A damaged page is an empty one that says so. */
export function readSheet(
  document: PdfDocument,
  form: number,
  fonts: Fonts,
  number: number,
): Sheet {
  const { pdfium } = document;
  const sheet = withPage(document, number, (page) => {
    pdfium.api.FPDF_GetPageBoundingBox(page, pdfium.out);
    const bounds = boxAround(
      [pdfium.float(0), -pdfium.float(1)],
      [pdfium.float(2), -pdfium.float(3)],
    );
    const drawings = readDrawings(pdfium, page);
    const glyphs = readGlyphs(pdfium, page, { bounds, orders: drawings.orders, fonts });
    return toSheet(glyphs, drawings, readAnnotations(document, form, page), bounds);
  });
  if (sheet) return { number, ...sheet };
  const empty = { spans: [], rules: toRules([]), sideways: [], stamps: [], pictured: 0 };
  return { number, bounds: boxAround([0, 0], [0, 0]), ...empty, fault: "damaged" };
}
