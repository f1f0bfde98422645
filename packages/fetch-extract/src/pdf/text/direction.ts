const LETTER = String.raw`[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
const RIGHT_TO_LEFT = new RegExp(LETTER);
const OTHER_LETTER = String.raw`(?!${LETTER})\p{L}`;
const NUMBER = String.raw`[$€£₪#]?\p{Nd}+(?:[-.,:/٫٬]\p{Nd}+)*[%°]?`;
/** A number, or words of another script with all that lies between them. */
const LEFT_TO_RIGHT_RUN = new RegExp(
  String.raw`(?:${NUMBER})?${OTHER_LETTER}(?:(?:(?!${LETTER}).)*(?:${OTHER_LETTER}|\p{Nd}))?[\u0300-\u036f+#]*|${NUMBER}`,
  "gu",
);
const RIGHT_TO_LEFT_RUN = new RegExp(`${LETTER}(?:(?:(?!${OTHER_LETTER}).)*${LETTER})?`, "gu");
const BRACKETS = ["()", "[]", "{}"];

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** Whether a line or a table with this text starts on the right. */
export function isRightToLeft(text: string): boolean {
  if (!hasRightToLeft(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter(hasRightToLeft).length * 3 > letters.length;
}

export const reversed = (text: string): string => [...text].reverse().join("");

/** Programs differ on whether a mirrored bracket is named by its shape or its role. */
function mendBrackets(text: string): string {
  return text.replace(/[()[\]{}]/g, (bracket, at: number) => {
    const [open, close] = BRACKETS.find((pair) => pair.includes(bracket)) ?? "";
    const isWord = (char = ""): boolean => /[\p{L}\p{N}\p{M}%]/u.test(char);
    const [before, after] = [isWord(text[at - 1]), isWord(text[at + 1])];
    return (before === after ? bracket : after ? open : close) ?? bracket;
  });
}

const fromTheRight = (seen: string): string => reversed(seen.replace(LEFT_TO_RIGHT_RUN, reversed));

/** Text in the order in which it is read, given the order in which it is seen from the left. */
export function readingOrder(seen: string, startsOnRight: boolean): string {
  if (startsOnRight) return mendBrackets(fromTheRight(seen));
  return hasRightToLeft(seen) ? seen.replace(RIGHT_TO_LEFT_RUN, fromTheRight) : seen;
}
