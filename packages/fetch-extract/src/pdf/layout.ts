import type { PageFault } from "@webfetch/core";
import { type BodyStyle, type Chunk, toChunks } from "./chunks.js";
import { toRegions } from "./columns.js";
import { LineJoiner } from "./line-joiner.js";
import { withoutLineNumbers } from "./line-numbers.js";
import { type Phrase, toLines, toPhrases } from "./lines.js";
import { RunningLines } from "./running-lines.js";
import { Tally } from "./statistics.js";
import { type FramedTable, gatherFramedTables } from "./tables/frames.js";
import type { Rules } from "./tables/rules.js";
import type { Sheet } from "./text/read-sheet.js";

export interface LaidOutPage {
  number: number;
  /** One list a column, in reading order. */
  regions: Chunk[][];
  rules: Rules;
  body: BodyStyle;
  sideways: string[];
  /** Running headers and footers, stamps and watermarks. */
  margins: string[];
  fault?: PageFault["kind"];
}

const USUAL_LEADING = 1.2;
const MAX_LEADING = 2.5;
/** A scan may carry a line of real text, such as a stamped case number. */
const STAMP_LENGTH = 80;

function isScan({ pictured }: Sheet, phrases: readonly Phrase[]): boolean {
  const length = phrases.reduce((sum, { text }) => sum + text.length, 0);
  return length === 0 ? pictured > 0.1 : pictured > 0.7 && length < STAMP_LENGTH;
}

function chunksOf(region: readonly (Phrase | FramedTable)[], body: BodyStyle): Chunk[] {
  const tables = region.flatMap((each): Chunk[] =>
    "lines" in each ? [{ kind: "table", lines: each.lines as Chunk["lines"] }] : [],
  );
  const chunks = toChunks(toLines(region.filter((each) => !("lines" in each))), body);
  return [...chunks, ...tables].sort((a, b) => a.lines[0].baseline - b.lines[0].baseline);
}

/**
 * From positioned text to columns of paragraphs, code and tables. A page is judged by the pages
 * learnt so far, so it comes out the same however many are read after it.
 */
export class Layout {
  readonly joiner = new LineJoiner();
  readonly #running = new RunningLines();
  readonly #sizes = { proportional: new Tally<number>(), monospace: new Tally<number>() };
  readonly #fonts = { proportional: new Tally<string>(), monospace: new Tally<string>() };
  /** By font size. */
  readonly #leadings = new Map<number, Tally<number>>();

  learn(sheet: Sheet): void {
    for (const { isMonospace, size, font, text } of sheet.spans) {
      const kind = isMonospace ? "monospace" : "proportional";
      this.#sizes[kind].add(size, text.length);
      this.#fonts[kind].add(font, text.length);
    }
    const phrases = toPhrases(sheet.spans);
    this.#learnLeading(phrases);
    this.#running.learn(sheet, phrases);
    this.joiner.learn(phrases.map(({ text }) => text));
  }

  /** The sheet must have been learnt. */
  layOut(sheet: Sheet): LaidOutPage {
    const { number, rules, sideways, stamps } = sheet;
    const body = this.#body();
    const running = this.#running.of(sheet, body.size);
    const dropped = new Set(running.flatMap((line) => line.spans));
    const spans = withoutLineNumbers(sheet.spans.filter((span) => !dropped.has(span)));
    const phrases = toPhrases(spans);
    const regions = toRegions(gatherFramedTables(phrases, rules)).map((region) =>
      chunksOf(region, body),
    );
    const margins = [...running.map(({ text }) => text), ...stamps];
    const fault = isScan(sheet, phrases) ? "scan" : sheet.fault;
    return { number, regions, rules, body, sideways, margins, fault };
  }

  #learnLeading(phrases: readonly Phrase[]): void {
    for (const [index, { size, baseline, left }] of phrases.entries()) {
      // A line's number may be drawn in between.
      const above = phrases[index - (/^\d+$/.test(phrases[index - 1]?.text ?? "") ? 2 : 1)];
      // In a table, the cell drawn before a row's first is far to the right.
      if (above?.size !== size || Math.abs(above.left - left) > size * 4) continue;
      const gap = Math.round(((baseline - above.baseline) / size) * 20) / 20;
      if (gap < 1 || gap > MAX_LEADING) continue;
      const gaps = this.#leadings.get(size) ?? new Tally();
      // Ties go to the smaller gap; the larger is the one between paragraphs.
      this.#leadings.set(size, gaps.add(gap, 1 - gap / 1000));
    }
  }

  #body(): BodyStyle {
    const { proportional, monospace } = this.#sizes;
    const isMonospace = proportional.total < monospace.total * 0.1;
    const kind = isMonospace ? "monospace" : "proportional";
    const size = this.#sizes[kind].top ?? 0;
    const leading = this.#leadings.get(size)?.top ?? USUAL_LEADING;
    return { size, font: this.#fonts[kind].top ?? "", isMonospace, leading };
  }
}
