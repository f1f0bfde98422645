import type { CallContext, FetchedPage, HostCooldowns, Reader, ReadLimits } from "@webfetch/core";
import type { HttpClient } from "@webfetch/http";
import { cachePolicy, forbidsStoring } from "../reader/cache-policy.js";
import { obeyRetryAfter } from "../reader/obey-retry-after.js";
import { withPageTimeout } from "../reader/page-timeout.js";
import { statusError } from "../reader/status-error.js";
import { MAX_BYTES, NOTHING, siteFileContent } from "./site-file-content.js";

const TIMEOUT_MS = 4000;
/** RFC 9309's limit for a copy of robots.txt. */
const LIFETIME_MS = 24 * 60 * 60 * 1000;

/**
 * Reads robots.txt and a site's maps as pages, so that a cache can keep them. A file that is missing
 * or damaged is a page with no blocks, which spares the next question the request.
 */
export function createSiteFileReader(client: HttpClient, cooldowns: HostCooldowns): Reader {
  const http = obeyRetryAfter(client, cooldowns);

  async function read(
    url: string,
    context: CallContext,
    limits?: ReadLimits,
  ): Promise<FetchedPage> {
    const { host, pathname } = new URL(url);
    const name = pathname.slice(pathname.lastIndexOf("/") + 1);
    const beforeHop = async (hop: string): Promise<void> => limits?.beforeHop?.(hop);
    const timeout = { ms: TIMEOUT_MS, what: `Reading ${name} of ${host}` };
    const response = await withPageTimeout(context, timeout, ({ signal, pauseClock }) =>
      http.request({ url }, { signal, pauseClock, beforeHop, maxBytes: MAX_BYTES }),
    );
    const error = statusError(response);
    if (error && (response.status >= 500 || response.status === 429)) throw error;
    const content = error ? NOTHING : await siteFileContent(name, response).catch(() => NOTHING);
    const { restricted, headers } = response;
    const isEmpty = content.blocks.length === 0;
    return {
      page: { ...content, url: response.url },
      validators: {},
      restricted,
      noStore: !isEmpty && forbidsStoring(headers),
      policy: { private: !isEmpty && cachePolicy(headers).private, maxAgeMs: LIFETIME_MS },
    };
  }

  return { read, revalidate: (url, _, context, limits) => read(url, context, limits) };
}
