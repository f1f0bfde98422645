import { join } from "node:path";
import { openDatabase } from "@webfetch/cache";
import type {
  CallContext,
  Http,
  Pacer,
  Page,
  Searcher,
  SearchProvider,
  Store,
} from "@webfetch/core";
import { BUILT_IN_FORMATS, type PageReader } from "@webfetch/fetch-extract";
import { type LocalProvider, local } from "@webfetch/provider-local";
import { createSearch } from "@webfetch/search";
import { loadProviders } from "../providers/load-providers.js";
import type { Settings } from "../settings/resolve.js";
import { pluginVariant } from "./plugin-variant.js";

export interface SearchStage {
  searcher: Searcher;
  providerNames: string[];
  /** No web provider is in use, so there is nothing to cache. */
  onlyLocal: boolean;
  /** Brings the index of the local folders, if there are any, up to date. */
  updateIndex(context: CallContext): Promise<void>;
  /** What the index kept of a local file with these bytes. */
  keptPage(url: string, bytes: Uint8Array): Promise<Page | undefined>;
  close(): void;
}

interface Parts {
  home: string;
  http: Http;
  reader: PageReader;
  store?: Store & Partial<Pacer>;
}

export function localFor(
  { dirs: folders, formats = [], extractor }: Settings,
  { home, reader }: Parts,
): LocalProvider | undefined {
  const openIndex = (): ReturnType<typeof openDatabase> => openDatabase(join(home, "index.db"));
  if (!folders) return undefined;
  return local({
    folders,
    extract: reader.extract,
    formats: [...formats, ...BUILT_IN_FORMATS],
    variant: [extractor, pluginVariant(formats)].join(" "),
    openDatabase: openIndex,
  });
}

export function searcherFor(
  providers: SearchProvider[],
  { fusion, paces }: Settings,
  { http, store }: Parts,
): Searcher {
  const pacer = store?.updatePace ? (store as Pacer) : undefined;
  return createSearch({ providers, http, pacer, fusion, paces });
}

export async function createSearchStage(settings: Settings, parts: Parts): Promise<SearchStage> {
  const index = localFor(settings, parts);
  const providers = await loadProviders({ ...settings, home: parts.home, local: index });
  return {
    searcher: searcherFor(providers, settings, parts),
    providerNames: providers.map(({ name }) => name),
    onlyLocal: providers.every((provider) => provider === index),
    updateIndex: async (context) => index?.update(context),
    keptPage: async (url, bytes) => index?.keptPage?.(url, bytes),
    close: () => index?.close(),
  };
}
