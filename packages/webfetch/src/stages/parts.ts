import { createHash } from "node:crypto";
import { type CachedSource, createCachedSource, dataFolder } from "@webfetch/cache";
import type { HostCooldowns, Pacer, Page, Searcher, Store, WebfetchEvent } from "@webfetch/core";
import { createSiteFileReader, siteApiScopes } from "@webfetch/fetch-extract";
import type { HttpClient } from "@webfetch/http";
import { tell } from "../calls.js";
import { Pool } from "../pool/pool.js";
import { sizeOf } from "../pool/pooled-ranker.js";
import type { Settings } from "../settings/resolve.js";
import { createModelStage, type ModelStage } from "./model-stage.js";
import { httpFor, readerFor, siteApiOptions } from "./network.js";
import { openStore } from "./open-store.js";
import { pluginVariant } from "./plugin-variant.js";
import { createSearchStage, type SearchStage } from "./search-stage.js";

/** The stages, built from the settings and handed what they need of each other. */
export interface Parts {
  home: string;
  http: HttpClient;
  reader: ReturnType<typeof readerFor>;
  store?: Store & Partial<Pacer>;
  models: ModelStage;
  pool: Pool;
  /** Search and read behind the cache. Its `search` works once `searchStage()` has resolved. */
  source: CachedSource;
  /** robots.txt and sites' maps behind the cache, under keys that no page has. */
  siteFiles: Pick<CachedSource, "read">;
  apiCooldowns: HostCooldowns;
  /** Built on demand, so that a provider that is set up wrongly does not stop pages being read. */
  searchStage(): Promise<SearchStage>;
  /** Resolves when the pages and counts so far are in the store. */
  flush(): Promise<unknown>;
  close(): Promise<void>;
}

export const homeOf = ({ home, env }: Settings): string =>
  home ?? dataFolder({ ...env, WEBFETCH_HOME: undefined });

const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);

/** Stands for the settings that make pages reachable which others can't see. */
export const scopeOf = ({ allowHosts, hostHeaders = {} }: Settings): string =>
  digest([allowHosts.toSorted(), hostHeaders]);

export async function createParts(settings: Settings): Promise<Parts> {
  const home = homeOf(settings);
  const http = httpFor(settings);
  const pool = new Pool(settings);
  // The cache keeps them, and is made after the reader.
  const cooldownsIn = (kind: "cooldowns" | "apiCooldowns"): HostCooldowns => ({
    until: (host) => source[kind].until(host),
    start: (host, until) => source[kind].start(host, until),
  });
  const apiCooldowns = cooldownsIn("apiCooldowns");
  const reader = readerFor(settings, http, cooldownsIn("cooldowns"), apiCooldowns, pool);
  const store = await openStore(settings, home);
  const models = createModelStage(settings, home, http);
  let building: Promise<SearchStage> | undefined;
  let built: SearchStage | undefined;

  async function searchStage(): Promise<SearchStage> {
    building ??= createSearchStage(settings, { home, http, reader, store });
    built = await building;
    return built;
  }

  const searcher: Searcher = {
    get id(): string {
      return built?.searcher.id ?? "";
    },
    search: async (query, context) => (await searchStage()).searcher.search(query, context),
  };
  const plugins = pluginVariant(settings.formats, settings.siteHandlers);
  const caching = {
    store,
    searcher,
    scope: scopeOf(settings),
    sendsHeadersTo: http.sendsHeadersTo,
    storeLater: true,
    pack: (page: Page) => pool.run("pack", { page }, { size: sizeOf([page]) }),
    offline: settings.offline,
    privateQueries: settings.privateQueries,
    onEvent: (event: WebfetchEvent) => tell(settings.onEvent, event),
  };
  const source: ReturnType<typeof createCachedSource> = createCachedSource({
    ...caching,
    reader,
    variant: digest([
      settings.extractor,
      settings.renderer,
      settings.obeyRobots,
      settings.maxTextMb,
      settings.maxPdfMb,
      // Without plugins the list stays as it was, so that stored pages are still found.
      ...(plugins ? [plugins] : []),
    ]),
    siteScopes: siteApiScopes(siteApiOptions(settings)),
    similar: settings.similarQueries,
    embedder: async () => models.loaded()?.embedder,
  });
  const siteFiles = createCachedSource({
    ...caching,
    reader: createSiteFileReader(http, source.cooldowns),
    variant: "site files",
  });

  const flush = (): Promise<unknown> => Promise.all([source.flush(), siteFiles.flush()]);

  async function close(): Promise<void> {
    models.close();
    built?.close();
    await Promise.allSettled([reader.close(), http.close(), flush()]);
    await Promise.allSettled([pool.close(), store?.close()]);
  }

  return {
    home,
    http,
    reader,
    store,
    models,
    pool,
    source,
    siteFiles,
    apiCooldowns,
    searchStage,
    flush,
    close,
  };
}
