import { Line, type LineText } from "../html/blocks/line.js";
import { Links } from "../html/blocks/links.js";

export interface Format {
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  code?: boolean;
  hidden?: boolean;
  /** The sign that marks a superscript or subscript. */
  script?: "^" | "_" | "";
  href?: string;
}

/** A run of text in one format. A line break is `\n`. */
export interface Span extends Format {
  text: string;
}

const MONOSPACED = /courier|consolas|menlo|monaco|lucida console|\bmono\b|source code|fira code/i;
const MARKS = [
  ["href", "["],
  ["struck", "~~"],
  ["bold", "**"],
  ["italic", "*"],
  ["code", "`"],
] as const;
const LINKS = new Links(undefined, undefined);

export const isMonospaced = (font = ""): boolean => MONOSPACED.test(font);

/** The address if it can be followed from outside the document. */
export const webAddress = (href: string | undefined): string | undefined =>
  href && /^(https?|ftp|mailto|tel):/i.test(href) ? LINKS.resolve(href) : undefined;

/** Editors cut a word into runs wherever it was once changed, so neighbours are joined first. */
function groupBy(spans: Span[], key: keyof Format): Span[][] {
  const groups: Span[][] = [];
  for (const span of spans) {
    const last = groups.at(-1);
    if (last && (last[0]?.[key] || false) === (span[key] || false)) last.push(span);
    else groups.push([span]);
  }
  return groups;
}

export const plainText = (spans: Span[]): string => spans.map(({ text }) => text).join("");

/** So that 10⁶ can't be read as 106. The endings of ordinals and the counts in H₂O need no mark. */
function scriptText(spans: Span[]): string {
  const [text, sign] = [plainText(spans), spans[0]?.script];
  const words = text.trim();
  if (!sign || !/[\p{L}\p{N}]/u.test(words) || /^(st|nd|rd|th|er?|re|tm|\[.*\])$/i.test(words))
    return text;
  return text.replace(
    words,
    () => sign + (/^[-−+]?[\p{L}\p{N}.]+$/u.test(words) ? words : `(${words})`),
  );
}

function write(line: Line, spans: Span[], depth: number): void {
  const [key, sign = ""] = MARKS[depth] ?? [];
  for (const group of groupBy(spans, key ?? "script")) {
    if (!key) {
      const isCount =
        group[0]?.script === "_" &&
        /^\d+$/.test(plainText(group)) &&
        /(?<!lo)[A-Za-z)]$/.test(line.lastWords);
      (isCount ? plainText(group) : scriptText(group)).split("\n").forEach((text, at) => {
        if (at > 0) line.breakWith("\n");
        line.add(text);
      });
      continue;
    }
    const value = group[0]?.[key];
    const isMarked = value && !(key === "href" && value === plainText(group).trim());
    // Struck words are marked in plain text too, where they would pass for current ones.
    if (isMarked && key === "struck") line.openTextMark(sign);
    else if (isMarked) line.openMark(sign, key === "href" ? `](${value})` : sign);
    write(line, group, depth + 1);
    if (isMarked) line.closeMark();
  }
}

/** Spans as plain text and as Markdown. */
export function inlineText(spans: Span[]): LineText {
  const line = new Line();
  write(line, spans, 0);
  return line.take();
}
