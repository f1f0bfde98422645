import type { Draft } from "./blocks/draft.js";
import { calendarDate } from "./dates.js";

const WRITTEN_BY =
  /^(?:[Ww]ritten |[Pp]osted )?[Bb]y:? (\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){1,3}?)(?=$|[,\n]| [^\p{Lu}]| (?:Published|Updated|Posted|On)\b)/u;
const PUBLISHED = /\b(?:published|posted)\b/i;
const LONGEST_BARE_DATE = 20;

/** The author and date as printed in the short lines around the title. */
export function readByline(drafts: readonly Draft[]): { author?: string; date?: string } {
  const title = drafts.findIndex(({ block }) => block.type === "heading" && !block.boilerplate);
  const lines = (title < 0 ? [] : drafts.slice(title + 1, title + 7)).flatMap(({ block }) =>
    (block.type === "paragraph" || block.type === "item") && block.text.length < 100
      ? [block.text]
      : [],
  );
  const dated = lines.filter(
    (line) => line.length <= LONGEST_BARE_DATE || PUBLISHED.test(line) || WRITTEN_BY.test(line),
  );
  return {
    author: lines.map((line) => WRITTEN_BY.exec(line)?.[1]).find(Boolean),
    date: dated.map(calendarDate).find(Boolean),
  };
}
