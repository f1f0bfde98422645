import { createRequire } from "node:module";
import type { LRUCache } from "lru-cache";

/** The library loads on first use, since this package is imported before an MCP handshake. */
export function createLru<Value extends object>(
  options: LRUCache.Options<string, Value, unknown>,
): LRUCache<string, Value> {
  const library: typeof import("lru-cache") = createRequire(import.meta.url)("lru-cache");
  return new library.LRUCache(options);
}
