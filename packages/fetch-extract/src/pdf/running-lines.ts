import { type Line, type Phrase, toLines } from "./lines.js";
import { Tally } from "./statistics.js";
import type { Sheet } from "./text/read-sheet.js";

/** The share of the page's height, at top and bottom, where headers and footers stand. */
const EDGE = 0.15;
const MAX_EDGE_LINES = 3;
const MAX_EDGE_PHRASES = 40;
/** Left, centre and right. */
const MAX_PARTS = 3;
const PAGE_NUMBER = /^[-–\s]*(\d{1,4}|[ivxl]{1,7})[-–\s]*$/;
const ROMAN_FOLIO = /^[ivxl]{1,7} | [ivxl]{1,7}$/;

interface Candidate {
  line: Line;
  /** Its height on the page, roughly. */
  place: number;
  keys: string[];
  repeats?: boolean;
}

/** The first lines, up to the last wide gap that sets them off from the rest. */
function setOff(lines: Line[], isAtEdge: (line: Line) => boolean): Line[] {
  const last = lines.slice(0, MAX_EDGE_LINES).findLastIndex((line, index) => {
    const next = lines[index + 1];
    return next && isAtEdge(line) && Math.abs(next.baseline - line.baseline) > line.size * 1.7;
  });
  return lines.slice(0, last + 1);
}

/** Two lines with a key in common are the same but for the page number, or end in it alike. */
function keysOf({ text, cells }: Line, pageNumber: number): string[] {
  const counting = [...text.matchAll(/\d+/g)].slice(-4).map(({ 0: digits, index }) => {
    return `${text.slice(0, index)}\n${Number(digits) - pageNumber}\n${text.slice(index + digits.length)}`;
  });
  // A header that names its chapter changes, but has the page's number at one end.
  const folios = [cells[0], cells.at(-1)].flatMap((cell) =>
    cell && /^\d{1,4}$/.test(cell.text) ? `\n${Number(cell.text) - pageNumber}` : [],
  );
  return [...new Set([text.replace(ROMAN_FOLIO, ""), ...counting, ...folios])];
}

function candidatesOf({ bounds, number }: Sheet, phrases: readonly Phrase[]): Candidate[] {
  const edge = (bounds.bottom - bounds.top) * EDGE;
  const downward = phrases.toSorted((a, b) => a.baseline - b.baseline);
  const [top, bottom] = [bounds.top + edge, bounds.bottom - edge];
  // One more line than the edges hold shows the gap that sets them off.
  const first = toLines(downward.slice(0, downward.findLastIndex((p) => p.baseline < top) + 2));
  const last = toLines(
    downward
      .slice(Math.max(0, downward.findIndex((p) => p.baseline > bottom) - 1))
      .slice(-MAX_EDGE_PHRASES),
  );
  const lines = [
    ...setOff(first, ({ baseline }) => baseline < top),
    ...setOff(last.reverse(), ({ baseline }) => baseline > bottom),
  ];
  return lines.map((line) => {
    const place = Math.round((line.baseline - bounds.top) / 3);
    return { line, place, keys: keysOf(line, number).map((key) => `${place} ${key}`) };
  });
}

/** Tells running headers, footers and page numbers by what the pages learnt so far have in common. */
export class RunningLines {
  readonly #candidates = new WeakMap<Sheet, Candidate[]>();
  readonly #firstWith = new Map<string, Candidate>();
  readonly #linesAt = new Tally<number>();
  readonly #repeatsAt = new Tally<number>();
  #sheets = 0;

  learn(sheet: Sheet, phrases: readonly Phrase[]): void {
    const candidates = candidatesOf(sheet, phrases);
    this.#candidates.set(sheet, candidates);
    this.#sheets++;
    for (const candidate of candidates) {
      this.#linesAt.add(candidate.place);
      for (const key of candidate.keys) {
        const first = this.#firstWith.get(key);
        if (!first) this.#firstWith.set(key, candidate);
        for (const each of first ? [first, candidate] : []) {
          if (!each.repeats) this.#repeatsAt.add(each.place);
          each.repeats = true;
        }
      }
    }
  }

  of(sheet: Sheet, bodySize: number): Line[] {
    const isRunning = ({ line, place, repeats }: Candidate): boolean => {
      const repeatsHere = this.#repeatsAt.of(place);
      // Judged by place, so that the header of a one-page chapter goes, and a chance repeat stays.
      const isUsualPlace =
        repeatsHere * 2 >= this.#linesAt.of(place) && repeatsHere * 4 >= this.#sheets;
      const isPageNumber = this.#sheets > 1 && PAGE_NUMBER.test(line.text);
      return (isUsualPlace && (repeats || repeatsHere >= 6)) || isPageNumber;
    };
    // A table's header is repeated on every page too, but its rows need it.
    return (this.#candidates.get(sheet) ?? [])
      .filter(({ line }) => line.size <= bodySize * 1.15 && line.cells.length <= MAX_PARTS)
      .filter(isRunning)
      .map(({ line }) => line);
  }
}
