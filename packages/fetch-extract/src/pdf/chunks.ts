import { BULLET, type Line } from "./lines.js";
import { least, median, most, type Run, runsOf } from "./statistics.js";
import { tableEnd } from "./tables/find-table.js";

/** What is usual in the document, against which headings, code and breaks stand out. */
export interface BodyStyle {
  size: number;
  font: string;
  isMonospace: boolean;
  /** From one baseline to the next, in font sizes. */
  leading: number;
}

/** The lines of one block. */
export interface Chunk {
  kind: "prose" | "code" | "table";
  lines: Run<Line>;
}

export const ENDS_SENTENCE = /[.!?:。！？؟।]["'”’)\]]*(\^\d+)?$/;
/** An entry of a table of contents or an index. */
export const LEADS_TO_PAGE = /… ?[\divxl]+(, \d+)*$/;

export const isLarge = (line: Line, body: BodyStyle): boolean => line.size > body.size * 1.12;

export function listMarker(text: string): { ordinal?: number; length: number } | undefined {
  const number = /^(\d{1,3})[.)] (?=\S)/.exec(text);
  if (number) return { ordinal: Number(number[1]), length: number[0].length };
  return BULLET.test(text.charAt(0)) && text[1] === " " ? { length: 2 } : undefined;
}

function startsItem(line: Line, above: Line, first: Line): boolean {
  if (/^[•◦▪‣●○■]/.test(line.text)) return true;
  // A wrapped line may begin with a dash or a number by chance.
  const isMarked = listMarker(line.text) || /^(\(\w{1,3}\)|\[\w+\]) /.test(line.text);
  return !!isMarked && (ENDS_SENTENCE.test(above.text) || !!listMarker(first.text));
}

function continuesProse(
  above: Line,
  line: Line,
  run: Run<Line>,
  edge: number,
  body: BodyStyle,
): boolean {
  const { size } = line;
  const gap = (line.baseline - above.baseline) / size;
  if (Math.abs(size - above.size) > size * 0.08 || LEADS_TO_PAGE.test(above.text)) return false;
  if (isLarge(line, body)) return gap < 1.6 && !/^\d+\.\d/.test(line.text);
  if (gap > body.leading * 1.2 || startsItem(line, above, run[0])) return false;
  if (/\p{L}-$/u.test(above.text)) return true;

  const startsLower = /^\p{Ll}/u.test(line.text);
  const isIndented = line.left > above.left + size * 0.8;
  const hasEnded = ENDS_SENTENCE.test(above.text);
  if (isIndented && hasEnded && (run.length > 1 || !listMarker(above.text)) && !startsLower)
    return false;
  // A line breaks early, though the next word would have fitted, only at the end of something.
  const nextWord =
    ((line.right - line.left) * (line.text.indexOf(" ") + 1 || line.text.length)) /
    line.text.length;
  const room = edge - above.right - Math.min(nextWord, size * 15);
  if (hasEnded) return room < size * 2;
  return room < (edge - above.left) * (startsLower ? 0.6 : 0.3);
}

function isCode(line: Line, above: Line | undefined, edge: number, body: BodyStyle): boolean {
  const comment = line.spans.findIndex(({ text }) => /^(#|\/\/)/.test(text));
  // A comment is often set in the font of the text.
  const code = comment > 0 ? line.spans.slice(0, comment) : line.spans;
  if (body.isMonospace || isLarge(line, body) || !code.every(({ isMonospace }) => isMonospace))
    return false;
  // A paragraph's line may happen to hold nothing but a file name or an address.
  const wraps =
    above &&
    !above.isMonospace &&
    edge - above.right < line.size * 2 &&
    !ENDS_SENTENCE.test(above.text);
  return !(wraps && line.baseline - above.baseline < line.size * body.leading * 1.1);
}

/** Divides the lines of one column into paragraphs, code and tables. */
export function toChunks(lines: readonly Line[], body: BodyStyle): Chunk[] {
  const rights = lines.map(({ right }) => right).sort((a, b) => a - b);
  // A few lines may stick out into the margin.
  const edge = rights[Math.floor(rights.length * 0.9)] ?? 0;
  const tagged: { line: Line; kind: Chunk["kind"]; table?: number }[] = [];
  while (tagged.length < lines.length) {
    const start = tagged.length;
    const line = lines[start] as Line;
    const code = isCode(line, lines[start - 1], edge, body);
    const canStartTable = !code && !LEADS_TO_PAGE.test(line.text) && line.size < body.size * 1.3;
    const rows = canStartTable ? lines.slice(start, tableEnd(lines, start)) : [];
    for (const row of rows) tagged.push({ line: row, kind: "table", table: start });
    if (rows.length === 0) tagged.push({ line, kind: code ? "code" : "prose" });
  }
  return runsOf(tagged, (a, b) => a.kind === b.kind && a.table === b.table).flatMap((run) => {
    const [{ kind }] = run;
    const all = run.map(({ line }) => line) as Run<Line>;
    if (kind !== "prose") return { kind, lines: all };
    return runsOf(all, (above, line, paragraph) =>
      continuesProse(above, line, paragraph, edge, body),
    ).map((paragraph): Chunk => ({ kind, lines: paragraph }));
  });
}

const MAX_CODE_COLUMN = 200;

/** Code with its indentation, alignment and blank lines, which a PDF holds only as positions. */
export function codeText(lines: Run<Line>, body: BodyStyle): string {
  const margin = least(lines.map(({ left }) => left));
  const pitch = median(
    lines.flatMap(({ spans }) =>
      spans.map(({ left, right, text }) => (right - left) / text.length),
    ),
  );
  const texts = lines.map((line, index) => {
    const above = lines[index - 1];
    const blank =
      above && line.baseline - above.baseline > line.size * body.leading * 1.45 ? "\n" : "";
    const text = line.spans.reduce((sofar, span, at) => {
      const column = Math.min(MAX_CODE_COLUMN, Math.round((span.left - margin) / pitch) || 0);
      const isApart = span.left - (line.spans[at - 1]?.right ?? span.left) > pitch / 2;
      return (
        (isApart || at === 0 ? sofar.padEnd(most([column, sofar.length + Math.sign(at)])) : sofar) +
        span.text
      );
    }, "");
    // TeX's typewriter fonts draw the ASCII quote curled, which no shell would take.
    return blank + (text.includes("‘") ? text : text.replaceAll("’", "'")).trimEnd();
  });
  return texts.join("\n");
}
