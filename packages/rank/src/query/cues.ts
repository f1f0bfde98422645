import { numberIn } from "./numbers.js";

/** What an English question asks for beyond its topic. Each is 1 if asked for, else 0. */
export type Cues = Record<keyof typeof PATTERNS, number> & {
  /** How many rows "top ten" or "first 3" asks for; 0 if it names no number. */
  rowCount: number;
};

const PATTERNS = {
  first: /\b(first|earliest|oldest|debut|initial|opening|inaugural|top|1st|won|winner)\b/,
  last: /\b(last|latest|final|newest|youngest|most recent(ly)?|bottom)\b/,
  most: /\b(most(?! recent)|top|best|(high|larg|bigg|long|tall|great|deep|heavi|farth|furth|busi|wid)est)\b/,
  least: /\b(least|worst|(low|small|short|few|cheap|fast|quick|light)est)\b/,
  after: /\b(after|next|follow(s|ed|ing)|succe(ed\w*|ssor)|below|later)\b/,
  before: /\b(before|previous(ly)?|prior|prece(d\w+)|predecessor|above|earlier)\b/,
  number:
    /\b(how (many|much|long|old|far|tall|big|large)|what (percent\w*|size|number|amount)|price|cost)\b/,
  date: /\b(when|what (year|date|day|month|century|decade)|which year)\b/,
  timely:
    /\b(today|tonight|yesterday|now|(this|last) (week|weekend|month|year|season)|recent(ly)?|current(ly)?|latest|newest)\b/,
  steps: /\b(steps?|procedure|how (to|do)|set ?up|install|upgrade)\b/,
  name: /\b(who|whom|whose|where|which)\b/,
};

const COUNT = "(\\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|twelve)";
const ROW_COUNT = new RegExp(
  `\\b(?:top|first|last|bottom) ${COUNT}\\b|\\b${COUNT} (?:most|best|\\w{3,}est)\\b`,
);

export function cuesOf(query: string): Cues {
  const lower = query.toLowerCase();
  const [, afterTop, beforeMost] = ROW_COUNT.exec(lower) ?? [];
  const count = afterTop ?? beforeMost ?? "";
  const asked = Object.entries(PATTERNS).map(([cue, pattern]) => [
    cue,
    Number(pattern.test(lower)),
  ]);
  return {
    ...Object.fromEntries(asked),
    rowCount: Number(numberIn(count) ?? 0),
  };
}

/** Whether the answer may depend on rows that the reply leaves out. */
export function comparesRows(cues: Cues): boolean {
  return (
    cues.first + cues.last + cues.most + cues.least + cues.after + cues.before + cues.rowCount > 0
  );
}
