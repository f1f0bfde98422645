import type { CachedHits } from "@webfetch/cache";
import type { CallContext, HitSource, Page, Scorer } from "@webfetch/core";
import { estimateTokens } from "@webfetch/core/text";
import { normalizeUrl, type PageReader } from "@webfetch/fetch-extract";
import { rank } from "@webfetch/rank";
import {
  composeResult,
  formatSearch,
  type Provenance,
  type ReadOptions,
  type SearchRequest,
  type SearchResult,
} from "@webfetch/tools";
import type { Settings } from "../settings/resolve.js";
import { gather, provenanceOf } from "./gather.js";
import { createParts } from "./parts.js";
import { createRankOnce } from "./rank-once.js";

/** The flow of each call through the parts. */
export interface Stages {
  reader: PageReader;
  /** The work that a search waits for outside its deadline. */
  prepareSearch(context: CallContext): Promise<void>;
  search(request: SearchRequest, context: CallContext): Promise<SearchResult>;
  read(
    url: string,
    options: ReadOptions,
    context: CallContext,
  ): Promise<{ page: Page; provenance: Provenance }>;
  passages(
    page: Page,
    query: string,
    maxTokens: number | undefined,
    context: CallContext,
  ): Promise<string[]>;
  close(): Promise<void>;
}

export async function createStages(settings: Settings): Promise<Stages> {
  const { reader, source, models, searchStage, close } = await createParts(settings);
  const { graceMs, language, region, safeSearch, rerankTimeoutMs: scorerTimeoutMs } = settings;
  const readFile = (url: string, context: CallContext): Promise<Page> =>
    reader.readFile(url, settings.dirs ?? [], context);
  const rankOnce = createRankOnce();
  const currentScorer = (): Scorer | undefined => settings.scorer ?? models.loaded()?.scorer;

  async function findHits(request: SearchRequest, context: CallContext): Promise<CachedHits> {
    const { includeDomains, excludeDomains, timeRange, freshness, forceFresh } = request;
    const query = {
      query: request.query,
      count: settings.hits,
      includeDomains,
      excludeDomains,
      timeRange,
      language,
      region,
      safeSearch,
    };
    const { searcher, onlyLocal } = await searchStage();
    if (!onlyLocal) return source.search(query, { freshness, forceFresh }, context);
    return {
      ...(await searcher.search(query, context)),
      from: "provider",
      ageMs: 0,
      freshness: "realtime",
    };
  }

  async function answer(
    request: SearchRequest,
    context: CallContext,
  ): Promise<{ result: SearchResult; from: HitSource }> {
    const scorer = currentScorer();
    const hits = await findHits(request, context);
    const found = await gather(request, hits, { source, graceMs, readFile }, context);
    const options = { scorer, scorerTimeoutMs, wholeLists: request.fullResults };
    // The caller's own scorer may change its mind.
    const edition = settings.scorer ? undefined : found.edition;
    const result = await composeResult(request, found, (pages, budget) =>
      rankOnce(edition, pages, request.query, { ...context, ...budget, ...options }),
    );
    return { result, from: hits.from };
  }

  return {
    reader,
    close,
    async prepareSearch(context) {
      await (await searchStage()).updateIndex(context);
      await models.prepare(context.emit);
    },
    async search(request, context) {
      if ((await searchStage()).onlyLocal) return (await answer(request, context)).result;
      const { result, from } = await answer(request, context).catch(async (error) => {
        await source.countSearch("failed", 0, context);
        throw error;
      });
      const tokens = estimateTokens(formatSearch(result, request.maxTokens));
      await source.countSearch(from, tokens, context);
      return result;
    },
    async read(input, { forceFresh, sameCopy }, context) {
      const url = normalizeUrl(input);
      if (url.startsWith("file:"))
        return { page: await readFile(url, context), provenance: { cached: false } };
      const copy = await source.read(url, { forceFresh, sameCopy }, context);
      return { page: copy.page, provenance: provenanceOf(copy) };
    },
    async passages(page, query, maxTokens, context) {
      const options = {
        ...context,
        maxTokens,
        labelCost: () => 0,
        scorer: currentScorer(),
        scorerTimeoutMs,
      };
      return (await rank([page], query, options)).excerpts[0]?.passages ?? [];
    },
  };
}
