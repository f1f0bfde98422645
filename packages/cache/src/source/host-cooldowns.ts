import type { HostCooldowns } from "@webfetch/core";
import { MemoryCache } from "../stores/memory-cache.js";
import { fingerprint, PREFIX } from "./keys.js";
import { decodeJson, encodeJson } from "./records.js";
import { type Listener, TolerantStore } from "./tolerant-store.js";

/** Cooldowns that all users of `store` with the same `scope` obey, and this process in any case. */
export function createHostCooldowns(
  store: TolerantStore,
  scope: string,
  to: Listener,
): HostCooldowns {
  const stores = [new TolerantStore(new MemoryCache()), store];
  const keyOf = (host: string): string => PREFIX.cooldown + fingerprint(scope, host);
  return {
    async until(host) {
      const ends = await Promise.all(
        stores.map((each) => each.get(keyOf(host), decodeJson<number>, to)),
      );
      return ends.find((end) => end !== undefined && end > Date.now());
    },
    async start(host, until) {
      const options = { keepMs: Math.max(1, until - Date.now()) };
      await Promise.all(
        stores.map((each) => each.set(keyOf(host), encodeJson(until), options, to)),
      );
    },
  };
}
