import type { Excerpt, Page, SearchRequest, SearchResult } from "@webfetch/core";
import type * as flow from "@webfetch/flow";
import { REPLY_COSTS } from "./search/format.js";

/** @deprecated Only `composeResult` takes it. */
export type Gathered = flow.Gathered;

type RankPages = (
  pages: Page[],
  budget: { maxTokens: number; labelCost: (page: Page) => number },
) => Promise<{ excerpts: Excerpt[]; weak: boolean }>;

/** @deprecated Use `search` of `@webfetch/flow`, or the `ranker` option of `Pipeline`. */
export async function composeResult(
  request: SearchRequest,
  found: Gathered,
  rank: RankPages,
): Promise<SearchResult> {
  const { draftResult, gatherEvidence } = await import("@webfetch/flow");
  const draft = draftResult(request, found, await gatherEvidence(found.readings), REPLY_COSTS);
  const { pages, maxTokens, labelCost } = draft.toRank;
  const { excerpts, weak } =
    pages.length > 0
      ? await rank([...pages], { maxTokens, labelCost })
      : { excerpts: [], weak: true };
  return draft.finish({ excerpts, confidence: Number(!weak), finished: true });
}
