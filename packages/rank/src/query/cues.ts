/** What an English question asks for beyond its topic. Each is 1 if asked for, else 0. */
export type Cues = Record<keyof typeof PATTERNS, number> & {
  /** How many rows "top ten" or "first 3" asks for; 0 if it names no number. */
  rowCount: number;
};

const PATTERNS = {
  first: /\b(first|earliest|oldest|debut|initial|opening|inaugural|top|1st|won|winner)\b/,
  last: /\b(last|latest|final|newest|youngest|recent(ly)?|bottom|current)\b/,
  most: /\b(most(?! recent)|max(imum)?|top|best|(high|larg|bigg|long|tall|great|deep|heavi|farth|furth|busi|wid)est)\b/,
  least: /\b(least|min(imum)?|worst|(low|small|short|few|cheap|fast|quick|light)est)\b/,
  after: /\b(after|next|follow(s|ed|ing)|succe(ed\w*|ssor)|below|later)\b/,
  before: /\b(before|previous(ly)?|prior|prece(d\w+)|predecessor|above|earlier)\b/,
  number:
    /\b(how (many|much|long|old|far|tall|big|large)|what (percent\w*|size|number|amount)|price|cost)\b/,
  date: /\b(when|what (year|date|day|month|century|decade)|which year)\b/,
  name: /\b(who|whom|whose|where|which)\b/,
};

const NUMBER_WORDS = "one two three four five six seven eight nine ten".split(" ");
const ROW_COUNT = new RegExp(
  `\\b(?:top|first|last|bottom) (\\d{1,2}|${NUMBER_WORDS.join("|")})\\b|\\b(\\d{1,2}|${NUMBER_WORDS.slice(1).join("|")}) (?:most|best|\\w{3,}est)\\b`,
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
    rowCount: Number(count) || NUMBER_WORDS.indexOf(count) + 1,
  };
}

/** Whether the answer may depend on rows that the reply leaves out. */
export function comparesRows(cues: Cues): boolean {
  return (
    cues.first + cues.last + cues.most + cues.least + cues.after + cues.before + cues.rowCount > 0
  );
}
