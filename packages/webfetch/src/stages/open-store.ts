import { join } from "node:path";
import { SqliteCache } from "@webfetch/cache";
import type { Pacer, Store } from "@webfetch/core";
import type { Settings } from "../settings/resolve.js";

/** The store that the settings name; none if caching is off. */
export async function openStore(
  { cache, cacheMaxMb }: Settings,
  home: string,
): Promise<(Store & Partial<Pacer>) | undefined> {
  if (typeof cache === "object") return cache;
  if (cache === "off") return undefined;
  if (cache && /^rediss?:\/\//.test(cache))
    return new (await import("@webfetch/cache-redis")).RedisCache(cache);
  return new SqliteCache({
    path: cache ?? join(home, "cache.db"),
    maxBytes: Math.round(cacheMaxMb * 1e6),
  });
}
