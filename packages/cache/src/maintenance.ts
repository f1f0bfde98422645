import type { Store, StoreInfo } from "@webfetch/core";
import { PREFIX } from "./source/keys.js";

export interface CacheInfo extends StoreInfo {
  hitLists: number;
  pages: number;
  /** The topics that have a finding. */
  findings: number;
}

async function keysFrom(store: Store, prefix: string): Promise<string[]> {
  const keys: string[] = [];
  for await (const { key } of store.scan(prefix)) keys.push(key);
  return keys;
}

export async function describeCache(store: Store): Promise<CacheInfo> {
  const count = async (prefix: string): Promise<number> => (await keysFrom(store, prefix)).length;
  return {
    ...(await store.info()),
    hitLists: await count(PREFIX.hits),
    pages: (await count(PREFIX.page)) + (await count(PREFIX.partial)),
    findings: await count(PREFIX.finding),
  };
}

/** Resolves to the number of entries removed. Counters always stay, and findings unless named. */
export async function clearCache(store: Store, { findings = false } = {}): Promise<number> {
  const keys = findings ? await keysFrom(store, PREFIX.finding) : [];
  for (const key of keys) await store.delete(key);
  return keys.length + (await store.clear());
}

export function formatCacheInfo({
  location,
  bytes,
  maxBytes,
  hitLists,
  pages,
  findings,
}: CacheInfo): string {
  const megabytes = (size: number): string => `${Number((size / 1e6).toFixed(2))} MB`;
  const size = maxBytes ? `${megabytes(bytes)} of ${megabytes(maxBytes)}` : megabytes(bytes);
  const rows = { cache: location, size, "hit lists": hitLists, pages, findings };
  return Object.entries(rows)
    .map(([label, value]) => label.padEnd(11) + value.toLocaleString("en-US"))
    .join("\n");
}
