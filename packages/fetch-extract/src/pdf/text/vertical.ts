import { runsOf } from "../statistics.js";
import { centreOf } from "./geometry.js";
import type { Glyph, Style } from "./glyphs.js";

const DOWNWARD = 270;
const CJK = /[\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe10-\ufe4f\uff00-\uffef]/;
const MIN_RUN = 3;

function isBelow(above: Glyph, glyph: Glyph): boolean {
  const { size, angle } = glyph.style;
  const step = (glyph.baseline - above.baseline) / size;
  // Punctuation is shifted towards the upper right.
  const isInLine = Math.abs(glyph.left - above.left) < size * 0.7;
  return angle === 0 && above.style.angle === 0 && isInLine && step > 0.3 && step < 1.7;
}

/** Measures Chinese, Japanese and Korean that is set in columns as text that runs down the page. */
export function turnVerticalText(glyphs: Glyph[]): void {
  const isCjk = ({ text }: Glyph): boolean => text >= "\u2e80" && CJK.test(text);
  const total = glyphs.filter(isCjk).length;
  if (total < MIN_RUN) return;
  const runs = runsOf(glyphs, isBelow);
  const isColumn = (run: Glyph[]): boolean => run.filter(isCjk).length >= MIN_RUN;
  const columns = runs.filter(isColumn);
  // Among horizontal text, such a run is as likely a table's column of one-character cells.
  if (columns.flat().length * 2 < total) return;
  const turned = new Map<Style, Style>();
  for (const [index, run] of runs.entries()) {
    const { size } = run[0].style;
    // A column may end after a character or two.
    const isBetween = [runs[index - 1], runs[index + 1]].every(
      (other) => Math.abs((other?.[0].baseline ?? Number.NaN) - run[0].baseline) > 1 || !other,
    );
    const followsColumn = isColumn(runs[index - 1] ?? []);
    if (!isColumn(run) && !(run.some(isCjk) && (run.length > 1 || (isBetween && followsColumn))))
      continue;
    const baseline = -centreOf({ left: run[0].left, right: run[0].left + size });
    let end = Number.NEGATIVE_INFINITY;
    for (const glyph of run) {
      const style = turned.get(glyph.style) ?? { ...glyph.style, angle: DOWNWARD };
      turned.set(glyph.style, style);
      const left = glyph === run[0] ? glyph.baseline - size : end;
      end = Math.max(left, glyph.baseline);
      Object.assign(glyph, { left, right: end, baseline, style, isAfterSpace: false });
    }
  }
}
