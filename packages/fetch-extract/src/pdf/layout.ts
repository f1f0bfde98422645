import { type BodyStyle, type Chunk, toChunks } from "./chunks.js";
import { toRegions } from "./columns.js";
import { createLineJoiner, type JoinLines } from "./line-joiner.js";
import { commonest, type Line, toLines, toPhrases } from "./lines.js";
import { findRunningLines } from "./running-lines.js";
import type { Sheet } from "./spans.js";
import { byWeight } from "./statistics.js";

export interface LaidOutPage {
  number: number;
  /** One list a column, in reading order. */
  regions: Chunk[][];
  /** Running headers and footers, and text set sideways. */
  margins: string[];
}

export interface Layout {
  pages: LaidOutPage[];
  body: BodyStyle;
  join: JoinLines;
}

const USUAL_LEADING = 1.2;
const MAX_LEADING = 2.5;

function findLeading(regions: readonly Line[][], size: number): number {
  const gaps = regions.flatMap((lines) =>
    lines.flatMap((line, index) => {
      const above = lines[index - 1];
      if (above?.size !== size || line.size !== size || line.cells.length > 1) return [];
      return Math.round(((line.baseline - above.baseline) / size) * 20) / 20;
    }),
  );
  const plausible = gaps.filter((gap) => gap >= 1 && gap <= MAX_LEADING);
  // Ties go to the smaller gap; the larger is the one between paragraphs.
  return (
    byWeight(
      plausible.sort((a, b) => a - b),
      (gap) => gap,
    )[0] ?? USUAL_LEADING
  );
}

/** From positioned text to columns of paragraphs, code and tables. */
export function layOut(sheets: readonly Sheet[]): Layout {
  const spans = sheets.flatMap((sheet) => sheet.spans);
  const proportional = spans.filter(({ isMonospace }) => !isMonospace);
  const isMonospace = proportional.length < spans.length * 0.1;
  const prose = isMonospace ? spans : proportional;
  const size = commonest(prose, (span) => span.size) ?? 0;
  const running = findRunningLines(sheets, size);

  const lined = sheets.map((sheet) => {
    const runningLines = running.get(sheet) ?? [];
    const dropped = new Set(runningLines.flatMap((line) => line.spans));
    const phrases = toPhrases(sheet.spans.filter((span) => !dropped.has(span)));
    const margins = [...runningLines.map(({ text }) => text), sheet.sideways];
    return { number: sheet.number, regions: toRegions(phrases).map(toLines), margins };
  });
  const regions = lined.flatMap((page) => page.regions);
  const font = commonest(prose, (span) => span.font) ?? "";
  const body = { size, font, isMonospace, leading: findLeading(regions, size) };
  return {
    pages: lined.map((page) => ({
      ...page,
      regions: page.regions.map((lines) => toChunks(lines, body)),
    })),
    body,
    join: createLineJoiner(regions.flat().map(({ text }) => text)),
  };
}
