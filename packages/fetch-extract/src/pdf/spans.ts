import type { getDocumentProxy } from "unpdf";
import { cleanText } from "../document/clean-text.js";
import { byWeight } from "./statistics.js";

export type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Text in one font on one baseline. Measures are in points, from the top left of the page. */
export interface Span {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: string;
  isMonospace: boolean;
  /** Its place in the order in which the page is drawn. */
  order: number;
}

export interface Sheet {
  number: number;
  height: number;
  spans: Span[];
  /** Text that runs across the rest, such as a stamp in the margin or a watermark. */
  sideways: string;
}

/** Symbol fonts keep their bullets in the private use area. */
const SYMBOL_BULLET = /^[\uf0a7\uf0b7\uf0d8\uf076]$/;

function readable(text: string): string {
  if (SYMBOL_BULLET.test(text)) return "•";
  return cleanText(text)
    .replace(/\p{Co}/gu, "")
    .replace(/\u00ad(?!$)/g, "")
    .replace(/[^\S ]/g, " ");
}

/** Text drawn twice, slightly shifted, is an old way to make it bold. */
function isOverprint(span: Span, previous: Span | undefined): boolean {
  if (previous?.text !== span.text) return false;
  return Math.hypot(previous.left - span.left, previous.baseline - span.baseline) < span.size / 10;
}

/** One page's text, turned so that most of it reads upright. */
export async function readSheet(document: PdfDocument, number: number): Promise<Sheet> {
  const page = await document.getPage(number);
  const { items, styles } = await page.getTextContent();
  const drawn = items
    .filter((item) => "str" in item)
    .map((item) => {
      const [a, b] = item.transform as [number, number];
      const degrees = (Math.round((Math.atan2(b, a) * 18) / Math.PI) * 10 + 360) % 360;
      return { item, degrees, text: readable(item.str) };
    })
    .filter(({ text }) => text.trim());
  const [angle = 0] = byWeight(
    drawn,
    ({ degrees }) => degrees,
    ({ text }) => text.length,
  );
  const viewport = page.getViewport({ scale: 1, rotation: Math.round(angle / 90) * 90 });
  page.cleanup();

  const spans = drawn
    .filter(({ degrees }) => degrees === angle)
    .map(({ item: { transform, width, fontName }, text }, order): Span => {
      const [a, b, c, d, x, y] = transform as [number, number, number, number, number, number];
      const [left = 0, baseline = 0] = viewport.convertToViewportPoint(x, y) as number[];
      // The height across the baseline, which a slant does not change.
      const size = Math.round((Math.abs(a * d - b * c) / Math.hypot(a, b)) * 10) / 10 || 1;
      const isMonospace = styles[fontName]?.fontFamily === "monospace";
      return {
        text,
        left,
        right: left + width,
        baseline,
        size,
        font: fontName,
        isMonospace,
        order,
      };
    })
    .filter((span, index, all) => !isOverprint(span, all[index - 1]));
  const sideways = drawn.filter(({ degrees }) => degrees !== angle).map(({ text }) => text);
  return { number, height: viewport.height, spans, sideways: sideways.join(" ") };
}
