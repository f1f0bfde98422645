import type {
  CachedReadOptions,
  CallContext,
  Page,
  PageResult,
  Provenance,
  RankRequest,
} from "@webfetch/core";
import { provenanceOf } from "./provenance.js";
import { rankPages } from "./rank-pages.js";
import type { Stages } from "./stages.js";
import { verdictOn } from "./verdict.js";

/** One page, asked for by its address. */
export async function read(
  url: string,
  { forceFresh, sameCopy, portion }: Pick<CachedReadOptions, "forceFresh" | "sameCopy" | "portion">,
  stages: Stages,
  context: CallContext,
): Promise<Page & Provenance> {
  const copy = await stages.readPage(
    url,
    { purpose: "read", forceFresh, sameCopy, portion },
    context,
  );
  return { ...copy.page, ...provenanceOf(copy) };
}

/** The passages of one page that answer a query. */
export async function searchPage(
  page: Page,
  { query, maxTokens }: { query: string; maxTokens: number },
  stages: Stages,
  context: CallContext,
): Promise<PageResult> {
  const request: RankRequest = {
    query,
    pages: [page],
    maxTokens,
    labelCost: () => 0,
    nextCost: ({ url }, section) => stages.costs.next({ url, section }),
    wholeLists: false,
  };
  const ranked = await rankPages(stages.ranker(), request, context);
  return { passages: ranked.excerpts[0]?.passages ?? [], ...verdictOn(ranked, "page") };
}
