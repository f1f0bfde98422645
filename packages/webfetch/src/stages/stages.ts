import { freshnessOf } from "@webfetch/cache";
import type { CachedHits, CallContext, Page, Ranker, SearchRequest } from "@webfetch/core";
import { withLoginOf } from "@webfetch/core/text";
import { normalizeUrl, type PageReader, surveySite } from "@webfetch/fetch-extract";
import type { SiteStages } from "@webfetch/flow";
import { createLinkRanker, createRanker } from "@webfetch/rank";
import { REPLY_COSTS } from "@webfetch/tools";
import { LRUCache } from "lru-cache";
import { pooledRanker } from "../pool/pooled-ranker.js";
import type { Settings } from "../settings/resolve.js";
import { createParts } from "./parts.js";
import { createPictureStage, type PictureStage } from "./picture-stage.js";

/** The flow's stages, and what a pipeline needs beside them. */
export interface WiredStages extends SiteStages {
  reader: PageReader;
  picture: PictureStage;
  /** The work that a search waits for outside its deadline. */
  prepareSearch(context: CallContext): Promise<void>;
  flush(): Promise<unknown>;
  close(): Promise<void>;
}

const REMEMBERED_RANKINGS = 100;

const isFile = (url: string): boolean => url.startsWith("file:");

export async function createStages(settings: Settings): Promise<WiredStages> {
  const { reader, source, siteFiles, models, pool, searchStage, flush, close } =
    await createParts(settings);
  const { hits: count, language, region, safeSearch, dirs = [] } = settings;

  async function findHits(request: SearchRequest, context: CallContext): Promise<CachedHits> {
    const { includeDomains, excludeDomains, timeRange, freshness, forceFresh } = request;
    const filters = { includeDomains, excludeDomains, timeRange, language, region, safeSearch };
    const query = { query: request.query, count, ...filters };
    const { searcher, onlyLocal } = await searchStage();
    if (!onlyLocal) return source.search(query, { freshness, forceFresh }, context);
    const found = await searcher.search(query, context);
    return { ...found, from: "provider", ageMs: 0, freshness: "realtime" };
  }

  function ranker(): Ranker {
    if (settings.ranker) return settings.ranker;
    const { scorer: own, rerankTimeoutMs: scorerTimeoutMs } = settings;
    // The caller's own scorer may change its mind, so it gets no id, and may be slow, so no thread.
    if (own) return createRanker({ scorer: own, scorerTimeoutMs });
    const scorer = models.loaded()?.scorer;
    return { ...pooledRanker(pool, scorer, scorerTimeoutMs), id: scorer ? "models" : "built-in" };
  }

  return {
    findHits,
    async readPage(address, options, context) {
      // A hit's address is whole already, and is a file's only if the local provider gave it.
      const url = options.purpose === "read" ? normalizeUrl(address) : address;
      if (!isFile(url)) return source.read(url, options, context);
      // A provider that is set up wrongly does not stop a file being read.
      const kept = (bytes: Uint8Array): Promise<Page | undefined> =>
        searchStage().then(
          (stage) => stage.keptPage(url, bytes),
          () => undefined,
        );
      const page = await reader.readFile(url, dirs, context, { portion: options.portion, kept });
      return { page, from: "web", ageMs: 0, storedAt: Date.now() };
    },
    parseText: (text, url, context) =>
      reader.extract(
        Buffer.from(text),
        { url, contentType: "text/markdown; charset=utf-8" },
        context,
      ),
    ranker,
    surveySite: (folder, { url: start, forceFresh }, context) =>
      surveySite(
        folder,
        async (url, options, inner) =>
          (await siteFiles.read(withLoginOf(start, url), { ...options, forceFresh }, inner)).page,
        context,
        async (url, options, inner) =>
          (await source.read(url, { ...options, forceFresh }, inner)).page,
      ),
    linkRanker: createLinkRanker,
    freshnessOf: (query) => freshnessOf({ query }),
    costs: REPLY_COSTS,
    graceMs: settings.graceMs,
    rankings: new LRUCache<string, string>({ max: REMEMBERED_RANKINGS }),
    async rememberFailure(url, error) {
      if (!isFile(url)) await source.rememberFailure(url, error);
    },
    async countSearch(from, tokens, context) {
      if (!(await searchStage()).onlyLocal) await source.countSearch(from, tokens, context);
    },
    reader,
    picture: createPictureStage(reader.pictures, settings),
    async prepareSearch(context) {
      await (await searchStage()).updateIndex(context);
      await models.prepare(context.emit);
    },
    flush,
    close,
  };
}
