export type { CachedHits, CachedPage, CachedReadOptions } from "@webfetch/core";
export {
  type CachedSearchOptions,
  type CachedSource,
  type CachedSourceOptions,
  createCachedSource,
} from "./cached-source.js";
export { dataFolder } from "./data-folder.js";
export { type Finding, saveFinding } from "./findings.js";
export { type CacheInfo, clearCache, describeCache, formatCacheInfo } from "./maintenance.js";
export { freshnessOf } from "./source/volatility.js";
export { type Assumptions, formatStats, readStats, type Stats } from "./stats.js";
export { MemoryCache, type MemoryCacheOptions } from "./stores/memory-cache.js";
export { openDatabase } from "./stores/open-database.js";
export { SqliteCache, type SqliteCacheOptions } from "./stores/sqlite-cache.js";
