import { runsOf } from "../statistics.js";
import type { Font, Glyph } from "./glyphs.js";
import { mapTexGlyph } from "./tex-fonts.js";

/** Stands for a glyph whose meaning the file does not give. */
const UNKNOWN = "\ufffd";

const table = (codes: string, meanings: string): Map<string, string> =>
  new Map([...codes].map((code, index) => [code, meanings[index] ?? code]));

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** What the Symbol font draws at the codes of Latin-1. Its digits and most punctuation agree. */
const SYMBOL = table(
  `${LETTERS}"$@£¥«¬®¯³´µ¶·¸¹º»¼ÖÞå¢²Æ`,
  "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ∀∃≅≤∞↔←→↓≥×∝∂•÷≠≡≈…√⇒∑′″∅",
);
/** These mean something else only as codes, since Symbol has such glyphs too. */
const IN_SYMBOL = /[¬®µ·¢²´]/;
/** The Greek and signs of Mathematical Pi 1, and of the fonts that copy its layout. */
const MATHEMATICAL_PI = table("1234567890#$,.abgdlmpstuvDV", "+−×÷=±∓°′″≤≥<>αβγδλμπστθωΔΩ");
/** Where the bitmap fonts of old TeX documents, which have no name, keep their ligatures. */
const TEX_LIGATURES = table("\x0b\x0c\x0d\x0e\x0f\x1b\x1c\x1d\x1e\x1f", "ﬀﬁﬂﬃﬄ".repeat(2));
const SYMBOL_NAME = /^(symbol|standardsym)(?!a\b)/i;
const PI_NAME = /math\w*pi(ltstd)?\W*(one|1)|greek\w*math\w*pi/i;
const OTHER_SYMBOLS_NAME = /[a-z-]Pi(?![a-z])|dingbat|wingding|webding|MT-?Extra/;
/** Symbol fonts keep their bullets in the private use area, which Windows maps their codes to. */
const BULLETS = /^[\uf0a7\uf0b7\uf0d8\uf076]$/;
const PRIVATE_CODES = /^[\uf020-\uf0ff]$/;
/** In a font of symbols, no word is longer than this. */
const SHORT_RUN = 3;

/** A letter or digit that stands, in a font used for nothing else, where µ, ±, Ω or ° would. */
function isLookalike(before: Glyph | undefined, { text }: Glyph, after?: Glyph): boolean {
  const around = `${before?.text ?? ""}|${text}|${after?.isAfterSpace ? "" : (after?.text ?? "")}`;
  return /\|m\|[AVFHWsmg]$|\|6\|\d$|^[\dkM]\|[WV]\||\|8\|[CF]$/.test(around);
}

/** Whether its meaning had to be guessed, or could not be. */
function translate(glyph: Glyph, isSymbolFont: boolean): boolean {
  const { text, isUnmapped, style } = glyph;
  const { name } = style.font;
  const isPrivate = PRIVATE_CODES.test(text);
  const code = isPrivate ? String.fromCharCode(text.charCodeAt(0) & 0xff) : text;
  if (isUnmapped && mapTexGlyph(glyph)) return false;
  if (BULLETS.test(text)) glyph.text = "•";
  else if (SYMBOL_NAME.test(name)) {
    const isCode = isPrivate || isUnmapped || !IN_SYMBOL.test(text);
    glyph.text = (isCode && SYMBOL.get(code)) || code;
    if (glyph.text < " ") glyph.text = UNKNOWN;
  } else if (PI_NAME.test(name) && (isUnmapped || isPrivate || /^[\w#$,.]$/.test(code))) {
    glyph.text = MATHEMATICAL_PI.get(code) ?? UNKNOWN;
    return true;
  } else if (isPrivate || (OTHER_SYMBOLS_NAME.test(name) && /^\w$/.test(text))) {
    glyph.text = UNKNOWN;
  } else if (isUnmapped) {
    if (isSymbolFont) glyph.text = UNKNOWN;
    else if (text < " ") glyph.text = (name.startsWith("#") && TEX_LIGATURES.get(text)) || UNKNOWN;
    return true;
  }
  return glyph.text === UNKNOWN;
}

/**
 * Gives the glyphs of symbol fonts their meaning, or else a mark that shows it is unknown. Says
 * whether any of the text may still be wrong.
 */
export function mapSymbols(glyphs: Glyph[]): boolean {
  const runs = runsOf(glyphs, (a, b) => a.style.font === b.style.font);
  const longest = new Map<Font, number>();
  for (const run of runs) {
    const { font } = run[0].style;
    longest.set(font, Math.max(longest.get(font) ?? 0, run.length));
  }
  // Where even the words have no map, as in old bitmap fonts, the codes are the best guess there is.
  const trustsCodes = glyphs.filter(({ isUnmapped }) => isUnmapped).length * 2 > glyphs.length;
  let isDoubtful = false;
  for (const [index, run] of runs.entries()) {
    const { font } = run[0].style;
    const length = longest.get(font) ?? 0;
    const isNamed = [SYMBOL_NAME, PI_NAME, OTHER_SYMBOLS_NAME].some((name) => name.test(font.name));
    for (const glyph of run) {
      if (!isNamed && !glyph.isUnmapped && glyph.text < "\uf000") continue;
      if (translate(glyph, !trustsCodes && length <= SHORT_RUN)) isDoubtful = true;
    }
    if (length === 1 && font.isSymbolic && !/ital|obli|cmmi/i.test(font.name))
      isDoubtful ||= isLookalike(runs[index - 1]?.at(-1), run[0], runs[index + 1]?.[0]);
  }
  return isDoubtful;
}
