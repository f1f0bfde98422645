export interface Span {
  start: number;
  end: number;
}

const CLOSERS = "[\"'”’»)\\]」』）]{0,3}(?:\\[\\w{1,3}\\]){0,8}";
/** A stop and a space, a stop that needs no space, a space in Thai, or a line break. */
const CANDIDATE = new RegExp(
  `[.!?…؟۔]${CLOSERS}(?=\\s)|[。！？।॥።။។]${CLOSERS}|[\\u0e01-\\u0e4e](?= [\\u0e01-\\u0e44])|\\n`,
  "y",
);
/** What a candidate starts with. Looking for these alone is four times as fast. */
const MARK = /[.!?…؟۔。！？।॥።။។\u0e01-\u0e4e\n]/g;
const TITLES =
  "Mr|Mrs|Ms|Dr|Prof|Sr|Jr|St|Mt|Ft|Gen|Gov|Sen|Rep|Rev|Lt|Col|Sgt|Capt|Inc|Ltd|Co|Corp";
const SHORT_FORMS = "No|Nr|Fig|Vol|vs|v|cf|ca|approx|bzw|Jan|Feb|Aug|Sept?|Oct|Nov|Dec";
const ABBREVIATION = new RegExp(
  `(?:^|[\\s(.“"])(?:\\p{Lu}|\\p{L}\\.\\p{L}|${TITLES}|${SHORT_FORMS})\\.$`,
  "u",
);
/** A list's number, or a day or century as German and Turkish write them. */
const ORDINAL = /^\s*\d{1,3}\.$|\b(?:[Aa]m|[Ii]m|de[rsmn]|vom|zum|und) \d{1,2}\.$/;
const CONTINUES = /^\s*\p{Ll}/u;
const STARTS_ITEM = /^\s*(?:[-*•#|>]|\d{1,3}[.)] )/;
const CLAUSE_MARKS = ["\n", "; ", "；", ": ", " — ", " – ", ", ", "，", "، ", "、", " "];
const WRAPPED_LINE = 45;
const THAI_SENTENCE = 110;

function endsSentence(text: string, start: number, mark: string, end: number): boolean {
  const following = text.slice(end, end + 12);
  if (mark === "\n") {
    // A long line that stops in mid-sentence was only wrapped.
    const line = text.slice(Math.max(0, end - 1 - WRAPPED_LINE), end - 1);
    const wrapped = line.length === WRAPPED_LINE && !line.includes("\n") && !/[;{}]$/.test(line);
    return !wrapped || following.startsWith("\n") || STARTS_ITEM.test(following);
  }
  if (mark >= "\u0e01" && mark <= "\u0e4e") return end - start >= THAI_SENTENCE;
  if (!".!?…".includes(mark.charAt(0))) return true;
  if (CONTINUES.test(following)) return false;
  const ending = text.slice(Math.max(start, end - 10), end);
  return !ABBREVIATION.test(ending) && !ORDINAL.test(ending);
}

/** Where to cut an overlong sentence: at the strongest pause in reach, else between characters. */
function pauseIn(text: string, start: number, maxLength: number): number {
  const reach = text.slice(start, start + maxLength);
  for (const mark of CLAUSE_MARKS) {
    const at = reach.lastIndexOf(mark);
    if (at > maxLength / 3) return start + at + mark.length;
  }
  return start + maxLength - (/[\ud800-\udbff]$/.test(reach) ? 1 : 0);
}

function addTrimmed(spans: Span[], text: string, start: number, end: number): void {
  const piece = text.slice(start, end);
  const length = piece.trim().length;
  const from = start + piece.length - piece.trimStart().length;
  if (length > 0) spans.push({ start: from, end: from + length });
}

function addSentence(spans: Span[], text: string, { start, end }: Span, maxLength: number): void {
  while (end - start > maxLength) {
    const evenPart = (end - start) / Math.ceil((end - start) / maxLength);
    const pause = pauseIn(text, start, Math.min(maxLength, Math.ceil(evenPart * 1.3)));
    addTrimmed(spans, text, start, pause);
    start = pause;
  }
  addTrimmed(spans, text, start, end);
}

/** The sentences of a text in any script, trimmed. One longer than `maxLength` comes in parts. */
export function sentences(text: string, maxLength = 400): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (MARK.lastIndex = 0; MARK.test(text); ) {
    CANDIDATE.lastIndex = MARK.lastIndex - 1;
    const mark = CANDIDATE.exec(text)?.[0];
    if (!mark) continue;
    const end = CANDIDATE.lastIndex;
    MARK.lastIndex = end;
    if (!endsSentence(text, start, mark, end)) continue;
    addSentence(spans, text, { start, end }, maxLength);
    start = end;
  }
  addSentence(spans, text, { start, end: text.length }, maxLength);
  return spans;
}
