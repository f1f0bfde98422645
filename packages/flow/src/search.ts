import type { CallContext, SearchRequest, SearchResult } from "@webfetch/core";
import { gatherEvidence } from "./evidence.js";
import { provenanceOf } from "./provenance.js";
import { rankPages, repeatOf } from "./rank-pages.js";
import { readPages } from "./read-pages.js";
import { draftResult } from "./result.js";
import type { Stages } from "./stages.js";

/** A search, from its request to its result, under the deadline of `context`. */
export async function search(
  request: SearchRequest,
  stages: Stages,
  context: CallContext,
): Promise<SearchResult> {
  try {
    const ranker = stages.ranker();
    const found = await stages.findHits(request, context);
    const readings = await readPages(found, request, ranker, stages, context);
    const evidence = await gatherEvidence(readings, (text, url) =>
      stages.parseText(text, url, context),
    );
    const draft = draftResult(
      request,
      { ...found, ...provenanceOf(found), readings },
      evidence,
      stages.costs,
    );
    const ranked = await rankPages(ranker, draft.toRank, context, repeatOf(readings, stages));
    const result = draft.finish(ranked);
    await stages.countSearch?.(found.from, draft.tokensOf(result), context);
    return result;
  } catch (error) {
    await stages.countSearch?.("failed", 0, context);
    throw error;
  }
}
