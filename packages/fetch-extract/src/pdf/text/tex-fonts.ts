import type { Glyph } from "./glyphs.js";

/** In these tables, a glyph that is only a piece of a larger sign. */
const PIECE = " ";
const pieces = (count: number): string => PIECE.repeat(count);

// What TeX's maths fonts draw, by code. PDFium does not know many of their glyphs' names.
const SYMBOLS =
  "−·×∗÷⋄±∓⊕⊖⊗⊘⊙◯∘•≍≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻←→↑↓↔↗↘≃⇐⇒⇑⇓⇔↖↙∝′∞∈∋△▽\u0338 ∀∃¬∅ℜℑ⊤⊥" +
  "ℵABCDEFGHIJKLMNOPQRSTUVWXYZ∪∩⊎∧∨⊢⊣⌊⌋⌈⌉{}⟨⟩|‖↕⇕\\≀√∐∇∫⊔⊓⊑⊒§†‡¶♣♢♡♠";
const ITALIC =
  "ΓΔΘΛΞΠΣΥΦΨΩαβγδϵζηθικλμνξπρστυϕχψωεϑϖϱςφ↼↽⇀⇁  ▷◁0123456789.,</>⋆" +
  "∂ABCDEFGHIJKLMNOPQRSTUVWXYZ♭♮♯⌣⌢ℓabcdefghijklmnopqrstuvwxyzıȷ℘\u20d7 ";
const BRACKETS = "()[]⌊⌋⌈⌉{}⟨⟩";
const OPERATORS = "∑∏∫⋃⋂⊎⋀⋁";
/** Its signs hang from their origin. With each run, how far below that the line is, in font sizes. */
const EXTENSION = (
  [
    [`${BRACKETS}|‖/\\`, 0.81],
    ["()", 1.11],
    [`${BRACKETS}/\\`, 1.41],
    [`${BRACKETS}/\\`, 1.71],
    [`/\\${pieces(20)}⟨⟩`, 1.11],
    [`⊔⊔∮∮⊙⊙⊕⊕⊗⊗${OPERATORS}`, 0.78],
    [`${OPERATORS}∐∐`, 1],
    ["ˆˆˆ˜˜˜", 0],
    ["[]⌊⌋⌈⌉{}", 1.11],
    [`√√√√√${pieces(11)}`, 1],
  ] as const
).flatMap(([signs, drop]) => [...signs].map((sign) => ({ sign, drop })));

const level = (signs: string): { sign: string; drop: number }[] =>
  [...signs].map((sign) => ({ sign, drop: 0 }));

const FONTS = [
  { name: /^(CMB?SY\d|LMMathSymbols)/i, signs: level(SYMBOLS) },
  { name: /^(CMMIB?\d|LMMathItalic)/i, signs: level(ITALIC) },
  { name: /^(CMEX\d|LMMathExtension)/i, signs: EXTENSION },
];

/** Gives an unmapped glyph of one of TeX's maths fonts its meaning. Says whether it was one. */
export function mapTexGlyph(glyph: Glyph): boolean {
  const { font, size } = glyph.style;
  const found = FONTS.find(({ name }) => name.test(font.name))?.signs[glyph.text.charCodeAt(0)];
  if (!found) return false;
  glyph.text = found.sign === PIECE ? "" : found.sign;
  glyph.baseline += found.drop * size;
  return true;
}
