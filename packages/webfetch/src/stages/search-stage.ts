import { join } from "node:path";
import { openDatabase } from "@webfetch/cache";
import type { CallContext, Http, Pacer, Searcher, Store } from "@webfetch/core";
import type { PageReader } from "@webfetch/fetch-extract";
import { local } from "@webfetch/provider-local";
import { createSearch } from "@webfetch/search";
import { loadProviders } from "../providers.js";
import type { Settings } from "../settings/resolve.js";

export interface SearchStage {
  searcher: Searcher;
  providerNames: string[];
  /** No web provider is in use, so there is nothing to cache. */
  onlyLocal: boolean;
  /** Brings the index of the local folders, if there are any, up to date. */
  updateIndex(context: CallContext): Promise<void>;
  close(): void;
}

interface Parts {
  home: string;
  http: Http;
  reader: PageReader;
  store?: Store & Partial<Pacer>;
}

export async function createSearchStage(
  settings: Settings,
  { home, http, reader, store }: Parts,
): Promise<SearchStage> {
  const { dirs: folders, fusion } = settings;
  const index =
    folders &&
    local({
      folders,
      extract: reader.extract,
      openDatabase: () => openDatabase(join(home, "index.db")),
    });
  const providers = await loadProviders({ ...settings, home, local: index });
  const pacer = store?.updatePace ? (store as Pacer) : undefined;
  return {
    searcher: createSearch({ providers, http, pacer, fusion }),
    providerNames: providers.map(({ name }) => name),
    onlyLocal: providers.every((provider) => provider === index),
    updateIndex: async (context) => index?.update(context),
    close: () => index?.close(),
  };
}
