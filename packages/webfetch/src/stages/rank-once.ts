import { createHash } from "node:crypto";
import type { Page, WebfetchEvent } from "@webfetch/core";
import { type Ranking, type RankOptions, rank } from "@webfetch/rank";

type RankEvent = Extract<WebfetchEvent, { type: "rank" }>;

/** Which copies of the pages were read. */
export interface Edition {
  name: string;
  /** Some were just downloaded. */
  isNew: boolean;
}

/** Without an edition, the pages are always ranked. */
type RankOnce = (
  edition: Edition | undefined,
  pages: Page[],
  query: string,
  options: RankOptions,
) => Promise<Ranking>;

interface Outcome {
  /** By each page's place, since the pages themselves are too large to keep. */
  excerpts: { place: number; passages: string[] }[];
  weak: boolean;
  event: RankEvent;
}

const MAX_REMEMBERED = 100;

/** `rank`, remembering its latest outcomes for when the very same question meets the same pages. */
export function createRankOnce(): RankOnce {
  /** As JSON, which holds on to no page's text and gives each caller a copy. */
  const outcomes = new Map<string, string>();

  function remember(key: string, outcome: Outcome): void {
    outcomes.set(key, JSON.stringify(outcome));
    const [oldest = ""] = outcomes.keys();
    if (outcomes.size > MAX_REMEMBERED) outcomes.delete(oldest);
  }

  return async (edition, pages, query, options) => {
    if (!edition) return rank(pages, query, options);
    const { maxTokens, wholeLists, scorer, emit } = options;
    const asked = JSON.stringify([query, maxTokens, wholeLists, Boolean(scorer), edition.name]);
    const key = createHash("sha256").update(asked).digest("base64");
    const known = !edition.isNew && outcomes.get(key);
    if (known) {
      const { excerpts, weak, event }: Outcome = JSON.parse(known);
      emit?.({ ...event, ms: 0 });
      return {
        excerpts: excerpts.map(({ place, passages }) => ({ page: pages[place] as Page, passages })),
        weak,
      };
    }

    let event: RankEvent | undefined;
    let isComplete = !scorer;
    const ranking = await rank(pages, query, {
      ...options,
      scorer: scorer && {
        async score(question, passages, limits) {
          const scores = await scorer.score(question, passages, limits);
          isComplete = scores.length === passages.length;
          return scores;
        },
      },
      emit(each) {
        if (each.type === "rank") event = each;
        emit?.(each);
      },
    });
    // A scorer that was late or down may do better next time.
    if (isComplete && event?.reranked === Boolean(scorer)) {
      const excerpts = ranking.excerpts.map(({ page, passages }) => ({
        place: pages.indexOf(page),
        passages,
      }));
      remember(key, { excerpts, weak: ranking.weak, event });
    }
    return ranking;
  };
}
