import { median, type Run, runsOf } from "../statistics.js";
import { type Font, type Glyph, isMonospace } from "./glyphs.js";

// LaTeX's listings spread each word of a proportional font over as many cells as it has letters.
// The gaps look like spaces: "r e s u l t". Measures are shares of the font size.
const NARROWEST_CELL = 0.56;
const WIDEST_CELL = 0.68;
const LEAST_GAP = 0.04;
const WIDEST_GAP = 0.24;
const TOLERANCE = 0.01;
/** What the gaps on both sides of a space add to it, roughly. */
const PADDING = 0.12;
const LEAST_LETTERS = 3;
const LEAST_WORDS = 3;

const LISTING_FONT: Font = { name: "listing", isSymbolic: false, isMonospace: true };
const AS_TYPED: Record<string, string> = { "∗": "*", "−": "-", ˆ: "^", "˜": "~", "”": '"' };

interface SpreadWord {
  first: Glyph;
  gap: number;
  cell: number;
}

const gapBefore = (glyph: Glyph, before: Glyph): number =>
  (glyph.left - before.right) / glyph.style.size;

/** The runs of evenly spread letters that would fill such cells. */
function spreadWords(glyphs: readonly Glyph[]): SpreadWord[] {
  const words: SpreadWord[] = [];
  let [start, gap] = [0, 0];
  for (let index = 1; index <= glyphs.length; index++) {
    const [last, glyph] = [glyphs[index - 1] as Glyph, glyphs[index]];
    const next = glyph ? gapBefore(glyph, last) : 0;
    const count = index - start;
    if (count === 1) gap = next;
    if (next > LEAST_GAP && next < WIDEST_GAP && Math.abs(next - gap) < TOLERANCE) continue;
    const first = glyphs[start] as Glyph;
    start = index;
    if (count < LEAST_LETTERS || isMonospace(first.style.font)) continue;
    const cell = ((last.right - first.left) / first.style.size + gap * 2) / count;
    if (cell > NARROWEST_CELL && cell < WIDEST_CELL) words.push({ first, gap, cell });
  }
  return words;
}

/** The cell of each glyph, from 0, or nothing if the line is not as long as its cells. */
function cellsOf(line: Run<Glyph>, cell: number): number[] | undefined {
  let column = -1;
  const columns = line.map((glyph, index) => {
    const gap = index > 0 ? gapBefore(glyph, line[index - 1] as Glyph) : 0;
    column += 1 + Math.max(0, Math.round((gap - PADDING) / cell));
    return column;
  });
  const width = ((line.at(-1) as Glyph).right - line[0].left) / line[0].style.size;
  return Math.abs(width / cell - (column + 1)) < 1 ? columns : undefined;
}

/** Moves the glyphs of such listings into their cells, so that they read as monospaced code. */
export function alignListings(glyphs: readonly Glyph[]): void {
  const spread = spreadWords(glyphs);
  const cell = median(spread.map((word) => word.cell));
  const words = spread.filter((word) => Math.abs(word.cell - cell) < TOLERANCE);
  const [word] = words;
  // In a letter-spaced heading, all words have the same gap.
  const isListing = word && words.some(({ gap }) => Math.abs(gap - word.gap) > TOLERANCE * 2);
  if (!isListing || words.length < LEAST_WORDS) return;

  const { size } = word.first.style;
  const starts = new Set(words.map(({ first }) => first));
  const lines = runsOf(
    glyphs.filter(({ style }) => style.size === size),
    (a, b) => Math.abs(a.baseline - b.baseline) < size / 2,
  ).map((line) => ({ line, columns: cellsOf(line, cell) }));
  const blocks = runsOf(
    lines,
    (a, b) =>
      !!a.columns && !!b.columns && Math.abs(b.line[0].baseline - a.line[0].baseline) < size * 2.6,
  ).filter((block) => block.some(({ line }) => line.some((glyph) => starts.has(glyph))));
  for (const { line, columns } of blocks.flat()) {
    const style = { ...line[0].style, font: LISTING_FONT };
    const [start, baseline] = [line[0].left, median(line.map((glyph) => glyph.baseline))];
    for (const [index, column] of columns?.entries() ?? []) {
      const glyph = line[index] as Glyph;
      const left = start + column * cell * size;
      const isAfterSpace = column - (columns?.[index - 1] ?? -2) > 1;
      const text = AS_TYPED[glyph.text] ?? glyph.text;
      Object.assign(glyph, {
        text,
        left,
        right: left + cell * size,
        baseline,
        style,
        isAfterSpace,
      });
    }
  }
}
