import * as v from "valibot";
import type { ApiOptions, SiteApi } from "../api/api-handler.js";
import { createBatches } from "../api/batches.js";
import { type StackExchangeAddress, stackExchangeAddress } from "./address.js";
import { StackExchangeClient } from "./client.js";
import { loadThreads, type Threads } from "./load-threads.js";
import { threadPage } from "./thread-page.js";

const MAX_IDS = 100;

/** Reads questions through the official API, since their pages are behind a bot check. */
export function stackExchange(options: ApiOptions): SiteApi {
  const client = new StackExchangeClient(options);
  const inBatch = createBatches<StackExchangeAddress, Threads>(MAX_IDS, (site, addresses, call) =>
    loadThreads({ client, site, call }, addresses),
  );
  return {
    async read(url, context) {
      const address = stackExchangeAddress(url);
      if (!address) return undefined;
      const threads = await inBatch(address.site, address, context);
      return threadPage(threads(address), url, address.answer);
    },
    // Only a reply tells the quota, so asking costs one request of it.
    async quota(call) {
      const method = "questions/{ids}";
      await client.wait([method], call);
      const request = { method, ids: [1], params: { site: "stackoverflow" } } as const;
      const { quota_remaining: remaining, quota_max: limit } = await client.get(
        request,
        v.unknown(),
        call,
      );
      return { remaining, limit, period: "a day" };
    },
  };
}
