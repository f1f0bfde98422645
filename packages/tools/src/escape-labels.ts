import { printable } from "@webfetch/core/text";

// Every line that we write into a reply starts with one of these, in square brackets.
const LABEL = /^(?:Source \d|(?:Fresh|Cached|Stale)\b|(?:Note|Next|Outline|Error \w+) ?\])/;
/** What a model would still take for one at the start of a line. */
const LOOK_ALIKE =
  /^(?:source ?[#:]? ?\d|(?:note|next|outline|error \w+) ?[\]:–—-]|error ?:|(?:fresh|cached|stale)(?: ?[\]:;]|,? (?:from|cached)\b| \d))/i;

const BRACKETS = /([[［])([^[\]［］]*)([\]］]?)/g;
const UNSEEN = /[\p{Cf}\p{Default_Ignorable_Code_Point}\p{M}\u2800]/gu;
/** A link to the next page, or a link's definition, says nothing in our name. */
const BARE_LINK = /^\[(?:next\]\(\S+\)|\w+\]: [^\s/#]*[/#]\S*)\s*$/i;

/** The text as it looks: no invisible characters or accents, and wide or styled letters as plain. */
const asSeen = (text: string): string => text.replace(UNSEEN, "").normalize("NFKD");

/** Whether each line is inside a code fence that is closed. */
function fencedLines(lines: string[]): boolean[] {
  const fenced = lines.map(() => false);
  let open: { at: number; length: number } | undefined;
  for (const [at, line] of lines.entries()) {
    const [, ticks = "", info = ""] = /^ {0,3}(`{3,})([^`]*)$/.exec(line) ?? [];
    if (!ticks) continue;
    if (!open) open = { at, length: ticks.length };
    else if (ticks.length >= open.length && !info.trim()) {
      fenced.fill(true, open.at + 1, at);
      open = undefined;
    }
  }
  return fenced;
}

function escapeLine(line: string, isFenced: boolean): string {
  const first = line.search(/[[［]/);
  if (first < 0 || BARE_LINK.test(line)) return line;
  const indent = asSeen(line.slice(0, first));
  return line.replace(BRACKETS, (whole, open: string, inner: string, close: string, at: number) => {
    const words = asSeen(inner + close)
      .replace(/[\p{M}*]/gu, "")
      .replace(/\s+/g, " ")
      .trimStart();
    const startsLine = at === first && indent.trim() === "";
    // An indented `[next]` is a list in some program.
    const isAtMargin = startsLine && indent.length <= (/^[a-z]/.test(words) ? 0 : 3);
    const isLink = line[at + whole.length] === "(";
    // So is `list[Note]`, and code must stay exact.
    const isCode = /[\w`]/.test(line.charAt(at - 1)) && !words.startsWith("Source");
    const passes = isFenced
      ? isAtMargin && LABEL.test(words)
      : (isAtMargin && LOOK_ALIKE.test(words)) || (LABEL.test(words) && !isLink && !isCode);
    return passes ? `\\${open}${inner}${close && `\\${close}`}` : whole;
  });
}

/** Text from outside, made unable to pass for a label of ours. */
export function escapeLabels(text: string): string {
  const lines = printable(text).split(/(?<=[\n\u2028\u2029])/);
  const fenced = fencedLines(lines);
  return lines.map((line, at) => escapeLine(line, fenced[at] ?? false)).join("");
}
