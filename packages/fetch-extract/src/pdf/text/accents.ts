import { hasRightToLeft } from "./direction.js";
import { centreOf } from "./geometry.js";
import type { Glyph } from "./glyphs.js";

const ACCENTS = "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛";
const MARKS =
  "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";
const WITH_DOT: Record<string, string> = { ı: "i", ȷ: "j" };
const NEGATION = "\u0338";
const RINGED: Record<string, string> = { c: "©", R: "®" };
/** PDFium sorts a line by position, so an accent may come a little before or after its letter. */
const NEARBY = [-1, 1, -2, 2];

function markOf({ text, left, right, style }: Glyph): string | undefined {
  if (text < "^" || (text >= "a" && text <= "z")) return undefined;
  // One that takes up room, as the vowel signs of Indic scripts do, is in its place already.
  if (/^\p{Mn}+$/u.test(text)) return right - left < style.size * 0.7 ? text : undefined;
  return text.length === 1 ? MARKS[ACCENTS.indexOf(text)] : undefined;
}

function isUnder(letter: Glyph | undefined, accent: Glyph): letter is Glyph {
  if (!letter || letter.style.angle !== accent.style.angle) return false;
  // A mark with no width stands where its letter ends, which in Arabic is on the left.
  const middle = centreOf(accent) + (hasRightToLeft(letter.text) ? letter.style.size / 10 : 0);
  return (
    middle > letter.left &&
    middle <= letter.right + 0.01 &&
    Math.abs(letter.baseline - accent.baseline) < letter.style.size * 0.6 &&
    /^\p{L}/u.test(letter.text) &&
    !ACCENTS.includes(letter.text)
  );
}

/** TeX makes ≠ of a stroke and an equals sign, and © of a ring and a letter. */
function joinSign(glyph: Glyph, before: Glyph | undefined, after: Glyph | undefined): boolean {
  if (glyph.text === NEGATION && after && !/\p{L}/u.test(after.text)) {
    after.text = (after.text + NEGATION).normalize("NFC");
    after.isAfterSpace ||= glyph.isAfterSpace;
    return true;
  }
  const letter = glyph.text === "◯" && [after, before].find((each) => each && RINGED[each.text]);
  if (!letter || letter.left < glyph.left || letter.right > glyph.right) return false;
  letter.isAfterSpace ||= glyph.isAfterSpace;
  Object.assign(letter, { text: RINGED[letter.text], left: glyph.left, right: glyph.right });
  return true;
}

/** Joins each accent that is drawn as a glyph of its own, as TeX does, to the letter it stands on. */
export function joinAccents(glyphs: Glyph[]): Glyph[] {
  return glyphs.filter((glyph, index) => {
    if (glyph.text > "~" && joinSign(glyph, glyphs[index - 1], glyphs[index + 1])) return false;
    const mark = markOf(glyph);
    if (!mark) return true;
    const letter = NEARBY.map((step) => glyphs[index + step]).find((each) => isUnder(each, glyph));
    if (!letter) return true;
    letter.text = ((WITH_DOT[letter.text] ?? letter.text) + mark).normalize("NFC");
    if (letter === glyphs[index + 1]) letter.isAfterSpace = glyph.isAfterSpace;
    return false;
  });
}
