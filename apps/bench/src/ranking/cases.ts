import type { Page } from "@webfetch/core";
import { hashOf } from "../extraction/labelled-pages.js";
import { extractedPage } from "../recall/extracted-pages.js";
import { holdsAnswer, normalize, searchableText } from "../recall/measure.js";
import type { Question } from "../recall/questions.js";
import { replayedUrl } from "../recall/replay-server.js";

/** A question with its pages read. */
export interface Case {
  question: Question;
  pages: Page[];
  /** Those that hold any of the answer. */
  gold: Page[];
  fold: number;
}

export const FOLDS = 4;
const ORIGIN = "http://127.0.0.1:40000";

/** A site's questions share a fold. In an encyclopedia an article's do, and so do a question's translations. */
function foldOf({ set, id, results }: Question, goldUrl = results[0]?.url ?? ""): number {
  const isEncyclopedia = goldUrl.includes("wikipedia.org");
  const site = isEncyclopedia || !URL.canParse(goldUrl) ? goldUrl : new URL(goldUrl).host;
  return hashOf(set === "xquad" ? id.replace(/^xquad-\w\w-/, "") : site) % FOLDS;
}

function holdsAny(page: Page, question: Question): boolean {
  const text = searchableText(page);
  return (
    question.needs?.flat().some((phrase) => text.includes(normalize(phrase))) ??
    holdsAnswer(text, question)
  );
}

export async function prepareCases(questions: Question[]): Promise<Case[]> {
  const cases: Case[] = [];
  for (const question of questions) {
    const [pages, gold, goldUrls]: [Page[], Page[], string[]] = [[], [], []];
    for (const [position, result] of question.results.entries()) {
      const read = await extractedPage(result);
      if (!read) continue;
      const page = {
        ...read,
        url: replayedUrl(ORIGIN, result, position),
        title: read.title || result.title,
      };
      pages.push(page);
      if (!question.goldUrls?.includes(result.url) && !holdsAny(page, question)) continue;
      gold.push(page);
      goldUrls.push(result.url);
    }
    cases.push({ question, pages, gold, fold: foldOf(question, goldUrls[0]) });
  }
  return cases;
}

/** The same question without the pages that answer it; none if that leaves no page, or changes nothing. */
export function withoutGold(each: Case): Case | undefined {
  const pages = each.pages.filter((page) => !each.gold.includes(page));
  return pages.length > 0 && each.gold.length > 0 ? { ...each, pages, gold: [] } : undefined;
}
