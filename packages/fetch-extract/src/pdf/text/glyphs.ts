import type { Pdfium } from "../pdfium.js";
import { type Box, holds, turn } from "./geometry.js";

export interface Font {
  name: string;
  /** Its descriptor says that its codes follow no standard encoding. */
  isSymbolic: boolean;
  /** Unknown until one of its narrow glyphs has been seen. */
  isMonospace?: boolean;
}

/** What the glyphs of one drawing operation share. */
export interface Style {
  font: Font;
  size: number;
  /** The direction of the text, anticlockwise in degrees. */
  angle: number;
  /** Its place in the order in which the page is drawn. */
  order: number;
}

/** One shape on the page, measured as if its own text were upright. */
export interface Glyph {
  /** More than one character for a ligature. */
  text: string;
  left: number;
  right: number;
  baseline: number;
  style: Style;
  isAfterSpace: boolean;
  /** The font does not say what it means, so `text` is only its code. */
  isUnmapped: boolean;
  link?: string;
}

/** What is known of the document's fonts, by name. */
export type Fonts = Map<string, Font>;

const SYMBOLIC = 4;
/** PDFium's mark for a hyphen at the end of a line. */
const HYPHEN = 2;
const NARROW = new Set([..."ijlI.,:;/()'"].map((char) => char.charCodeAt(0)));
const MONOSPACE_NAME = /mono(?!type)|nimbusmon|courier|consol|typewriter|^(cm|ec|sf|tx)(sl|i)?tt/i;
const RIGHT_TO_LEFT_START = 0x590;

export const isMonospace = (font: Font): boolean =>
  font.isMonospace ?? MONOSPACE_NAME.test(font.name);

function fontOf(pdfium: Pdfium, handle: number, fonts: Fonts): Font {
  const { api } = pdfium;
  const name = pdfium
    .string((...to) => api.FPDFFont_GetBaseFontName(handle, ...to), "utf8")
    .replace(/^[A-Z]{6}\+/, "");
  const isSymbolic = (api.FPDFFont_GetFlags(handle) & SYMBOLIC) > 0;
  // A Type 3 font has no name, and its handle holds only for this page.
  if (!name) return { name: `#${handle}`, isSymbolic };
  const font = fonts.get(name) ?? { name, isSymbolic };
  fonts.set(name, font);
  return font;
}

/** How far along its line a glyph ends, given its box in `pdfium.out`. */
function endOf(pdfium: Pdfium, { angle, size }: Style, left: number): number {
  if (angle === 0) return pdfium.float(2);
  if (angle === 90) return pdfium.float(1);
  if (angle === 180) return -pdfium.float(0);
  return angle === 270 ? -pdfium.float(3) : left + size / 2;
}

/** PDFium turns right-to-left text round letter by letter, the letters of a ligature too. */
function ligature(sofar: string, char: string, isSameBox: boolean): string {
  const isTurned = isSameBox && /^[\p{Script=Arabic}\p{Script=Hebrew}]$/u.test(char);
  // Those that it spelt out itself are in order already.
  const isSpeltOut = /^(ل[اآأإ]|الله)$/.test(sofar + char) || /\p{M}/u.test(char);
  return isTurned && !isSpeltOut ? char + sofar : sofar + char;
}

/** The glyphs inside `bounds`, in PDFium's order. `orders` gives each text object's place. */
export function readGlyphs(
  pdfium: Pdfium,
  page: number,
  { bounds, orders, fonts }: { bounds: Box; orders: Map<number, number>; fonts: Fonts },
): Glyph[] {
  const { api, out } = pdfium;
  const textPage = api.FPDFText_LoadPage(page);
  const fontsHere = new Map<number, Font>();
  const styles = new Map<number, Style>();

  function styleAt(index: number, object: number): Style {
    const handle = api.FPDFTextObj_GetFont(object);
    const font = fontsHere.get(handle) ?? fontOf(pdfium, handle, fonts);
    fontsHere.set(handle, font);
    const scale = api.FPDFText_GetFontSize(textPage, index);
    api.FPDFText_GetMatrix(textPage, index, out);
    const [a, b] = [pdfium.float(0) * scale, pdfium.float(1) * scale];
    // The height across the baseline, which a slant does not change.
    const height = Math.abs((a * pdfium.float(3) - b * pdfium.float(2)) * scale) / Math.hypot(a, b);
    const angle = (Math.round((Math.atan2(b, a) * 36) / Math.PI) * 5 + 360) % 360;
    const upright = (Math.round(angle / 90) * 90) % 360;
    const style = {
      font,
      size: Math.round(height * 10) / 10 || 1,
      // The text layer of a scan is often a little askew.
      angle: Math.abs(angle - upright) % 350 <= 5 ? upright : angle,
      order: orders.get(object) ?? 0,
    };
    styles.set(object, style);
    return style;
  }

  const glyphs: Glyph[] = [];
  let last: Glyph | undefined;
  let isAfterSpace = false;
  const count = api.FPDFText_CountChars(textPage);
  for (let index = 0; index < count; index++) {
    let code = api.FPDFText_GetUnicode(textPage, index);
    const isUnmapped = code === 0 || api.FPDFText_HasUnicodeMapError(textPage, index) === 1;
    if (code === 32 || (!isUnmapped && (code === 10 || code === 13 || code === 0xa0))) {
      isAfterSpace ||= code > 13;
      continue;
    }
    const object = api.FPDFText_GetTextObject(textPage, index);
    if (!object || code > 0x10ffff) continue;
    if (code === HYPHEN && api.FPDFText_IsHyphen(textPage, index) === 1) code = 45;
    const style = styles.get(object) ?? styleAt(index, object);
    api.FPDFText_GetCharOrigin(textPage, index, out, out + 8);
    let left = pdfium.double(0);
    let baseline = -pdfium.double(1);
    // A line may run off the page, but what starts outside it was cropped away.
    if (last?.style !== style && !holds(bounds, left, baseline)) continue;
    if (style.angle !== 0) [left, baseline] = turn([left, baseline], style.angle);
    api.FPDFText_GetLooseCharBox(textPage, index, out);
    const right = Math.max(left, endOf(pdfium, style, left));
    const text = String.fromCodePoint(code);
    if (last?.style === style && last.left === left && last.baseline === baseline) {
      const isSameBox = code >= RIGHT_TO_LEFT_START && last.right === right;
      last.text = ligature(isAfterSpace ? `${last.text} ` : last.text, text, isSameBox);
      last.right = Math.max(last.right, right);
    } else {
      last = { text, left, right, baseline, style, isAfterSpace, isUnmapped, link: undefined };
      glyphs.push(last);
      if (style.font.isMonospace !== false && NARROW.has(code) && style.angle === 0) {
        // A ligature's box, or a slanted glyph's, is wider than its first letter.
        if (right - left < style.size * 0.48) style.font.isMonospace = false;
        else if (code < 65 && right - left < style.size * 0.7) style.font.isMonospace = true;
      }
    }
    isAfterSpace = false;
  }
  api.FPDFText_ClosePage(textPage);
  return glyphs;
}
