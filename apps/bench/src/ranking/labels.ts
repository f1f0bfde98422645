import { holdsAnswer, normalize } from "../recall/measure.js";
import type { Question } from "../recall/questions.js";
import { type Passage, textOf, type Unit } from "./internals.js";

const MOST_PIECES = 8;
const EDGE = 12;

/** A bit for each piece of the answer that a passage holds or, given one, that its unit does. */
export function createLabeller(question: Question): (passage: Passage, unit?: Unit) => number {
  const pieces = question.needs?.slice(0, MOST_PIECES).map((piece) => piece.map(normalize));
  const wholeOf = new Map<Passage, string>();
  return (passage, unit) => {
    // The heading is printed with any passage, and counts for the first.
    const isFirst = passage.place === 0 && (!unit || unit === passage.units[0]);
    const heading = isFirst ? passage.section.labels.join("\n") : "";
    const own = `${heading}\n${unit?.text ?? textOf(passage)}`;
    if (!pieces) return Number(holdsAnswer(own, question));
    const whole =
      wholeOf.get(passage) ?? normalize(`${passage.section.labels.join("\n")}\n${textOf(passage)}`);
    wholeOf.set(passage, whole);
    if (!pieces.some((piece) => piece.some((phrase) => whole.includes(phrase)))) return 0;
    const text = normalize(own);
    const runsOver = (phrase: string): boolean =>
      normalize(textOf(passage)).includes(phrase) &&
      (text.includes(phrase.slice(0, EDGE)) || text.includes(phrase.slice(-EDGE))) &&
      !passage.units.some((each) => normalize(each.text).includes(phrase));
    const holds = (phrase: string): boolean => text.includes(phrase) || runsOver(phrase);
    return pieces.reduce((bits, piece, at) => bits | (Number(piece.some(holds)) << at), 0);
  };
}
