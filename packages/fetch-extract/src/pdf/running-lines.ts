import { type Line, toLines, toPhrases } from "./lines.js";
import type { Sheet } from "./spans.js";

/** The share of the page's height, at top and bottom, where headers and footers stand. */
const EDGE = 0.15;
const MAX_EDGE_LINES = 3;
const PAGE_NUMBER = /^[-–\s]*(\d{1,4}|[ivxl]{1,7})[-–\s]*$/;

interface Candidate {
  sheet: Sheet;
  line: Line;
  /** Its height on the page, roughly. */
  place: number;
  keys: string[];
}

/** The first lines, up to the last wide gap that sets them off from the rest. */
function setOff(lines: Line[], isAtEdge: (line: Line) => boolean): Line[] {
  const last = lines.slice(0, MAX_EDGE_LINES).findLastIndex((line, index) => {
    const next = lines[index + 1];
    return next && isAtEdge(line) && Math.abs(next.baseline - line.baseline) > line.size * 1.7;
  });
  return lines.slice(0, last + 1);
}

/** Two lines with a key in common are the same but for the page number. */
function keysOf(text: string, pageNumber: number): string[] {
  const counting = [...text.matchAll(/\d+/g)].slice(-4).map(({ 0: digits, index }) => {
    return `${text.slice(0, index)}\n${Number(digits) - pageNumber}\n${text.slice(index + digits.length)}`;
  });
  return [text, ...counting];
}

function candidatesOf(sheet: Sheet, bodySize: number): Candidate[] {
  const lines = toLines(toPhrases(sheet.spans));
  const edgeLines = new Set([
    ...setOff(lines, ({ baseline }) => baseline < sheet.height * EDGE),
    ...setOff(lines.toReversed(), ({ baseline }) => baseline > sheet.height * (1 - EDGE)),
  ]);
  return [...edgeLines]
    .filter(({ size }) => size <= bodySize * 1.15)
    .map((line) => {
      const place = Math.round(line.baseline / 3);
      const keys = keysOf(line.text, sheet.number).map((key) => `${place} ${key}`);
      return { sheet, line, place, keys };
    });
}

function tally<K>(keys: K[]): (key: K) => number {
  const counts = new Map<K, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

/** The running headers, footers and page numbers of each page. */
export function findRunningLines(sheets: readonly Sheet[], bodySize: number): Map<Sheet, Line[]> {
  const candidates = sheets.flatMap((sheet) => candidatesOf(sheet, bodySize));
  const uses = tally(candidates.flatMap(({ keys }) => keys));
  const repeats = ({ keys }: Candidate): boolean => keys.some((key) => uses(key) >= 2);
  const linesAt = tally(candidates.map(({ place }) => place));
  const repeatsAt = tally(candidates.filter(repeats).map(({ place }) => place));

  const running = new Map<Sheet, Line[]>(sheets.map((sheet) => [sheet, []]));
  for (const candidate of candidates) {
    const { sheet, line, place } = candidate;
    // Judged by place, so that the header of a one-page chapter goes, and a chance repeat stays.
    const isUsualPlace =
      repeatsAt(place) * 2 >= linesAt(place) && repeatsAt(place) * 4 >= sheets.length;
    const isRunning = isUsualPlace && (repeats(candidate) || repeatsAt(place) >= 6);
    const isPageNumber = sheets.length > 1 && PAGE_NUMBER.test(line.text);
    if (isRunning || isPageNumber) running.get(sheet)?.push(line);
  }
  return running;
}
