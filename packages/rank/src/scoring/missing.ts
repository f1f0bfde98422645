import { words } from "@webfetch/core/text";
import type { Evidence } from "./evidence.js";

/** Words of the query that stand together, and that no page holds. */
export interface Missing {
  /** As the query spells them. */
  text: string;
  /** They look like the name of one thing: a product, a version, an identifier. */
  isName: boolean;
  /** Their share of the query's weight. */
  weight: number;
}

const PRESENT = 0.7;
const PUNCTUATION_AROUND = /^[("'“‘`[<{]+|[)"'”’`\]>},.:;?!？。]+$/g;
/** A capital and two small letters, as in "Aug", may be short for a word that is there. */
const NAME = /\d|\p{L}[_.]\p{L}|\p{Lu}(?!\p{Ll}{0,2}$)|\p{Lu}{2}/u;
/** Unlike a path or an identifier in an error message, which may be the asker's own. */
const PLAIN_NAME = /^(?=.*[a-z])[a-z\d]+(?:[ -][a-z\d]+(?:\.\d+)*)*$/i;
const SUBJECT_WEIGHT = 0.18;

/** What the query names and the pages never mention, weightiest first. */
export function missingFrom({ query, layouts, page, sectionWeights }: Evidence): Missing[] {
  const strongest = query.terms.map((_, term) =>
    Math.max(...layouts.map((layout) => page(layout).anywhere?.[term] ?? 0)),
  );
  const all: Missing[] = [];
  let open: Missing | undefined;
  let nameBefore = "";
  query.text.split(/\s+/).forEach((written, at) => {
    const text = written.replace(PUNCTUATION_AROUND, "");
    const terms = words(text).map((word) => query.terms.findIndex((term) => term.text === word));
    // After a missing "Fluke", a stray 87 is no mention of "87V".
    const present = open && /\d[a-z]/i.test(text) ? 1 : PRESENT;
    const absent = terms.filter((term) => term >= 0 && (strongest[term] ?? 0) < present);
    // A capital at the start of the query says nothing.
    const isName = NAME.test(at === 0 ? text.replace(/^\p{Lu}/u, "") : text);
    if (absent.length === 0) {
      [open, nameBefore] = [
        undefined,
        /^\p{Lu}/u.test(text) && terms.some((term) => term >= 0) ? `${text} ` : "",
      ];
      return;
    }
    if (open) open.text += ` ${text}`;
    else {
      // "Heron 14" says more than "14".
      open = { text: (/^\d/.test(text) ? nameBefore : "") + text, isName, weight: 0 };
      all.push(open);
    }
    open.isName ||= isName;
    for (const term of absent) open.weight += sectionWeights[term] ?? 0;
  });
  return all.sort((a, b) => Number(b.isName) - Number(a.isName) || b.weight - a.weight);
}

/** Pages about another product read like an answer, and only the name tells. */
export const lacksSubject = (missing: Missing[]): boolean =>
  missing.some(
    ({ text, isName, weight }) => isName && weight >= SUBJECT_WEIGHT && PLAIN_NAME.test(text),
  );
