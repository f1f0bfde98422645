import type { Page } from "@webfetch/core";
import { askSite, type SiteStages } from "@webfetch/flow";
import { normalize, searchableText } from "../recall/measure.js";
import type { Question } from "../recall/questions.js";
import { BUDGET, unhurried } from "./kept-stages.js";
import type { Manual } from "./manuals.js";

/** The share of the answer's pieces that the pages hold between them. */
export function shareHeld(pages: (Page | undefined)[], { needs = [] }: Question): number {
  const texts = pages.map(searchableText);
  const isHeld = (phrase: string): boolean => texts.some((text) => text.includes(phrase));
  return needs.filter((piece) => piece.map(normalize).some(isHeld)).length / needs.length;
}

/** Follows links for a question until no page is left, with no ranking. It fills `read` as it goes. */
export async function walk(
  manual: Manual,
  { query }: Question,
  stages: SiteStages,
  read: Page[] = [],
): Promise<Page[]> {
  const walking: SiteStages = {
    ...stages,
    async readPage(...given) {
      const copy = await stages.readPage(...given);
      read.push(copy.page);
      return copy;
    },
    ranker: () => ({ rank: async () => ({ excerpts: [], confidence: 0, finished: true }) }),
  };
  await askSite({ url: manual.url, query, ...BUDGET }, walking, unhurried());
  return read;
}
