import {
  type CachePolicy,
  type CallContext,
  type ErrorCode,
  type SiteContext,
  type SiteHandler,
  secretsInRequest,
  WebfetchError,
} from "@webfetch/core";
import type { ApiHandler } from "../sites/api/api-handler.js";
import { askApi } from "./ask-api.js";
import { cachePolicy, forbidsStoring, strictest } from "./cache-policy.js";
import {
  type Download,
  type Downloader,
  downloadPage,
  pageOrError,
  type Wanted,
} from "./download-page.js";
import { extractDocument } from "./extract-document.js";
import { textLimit } from "./size-limits.js";

/** After these, another address of the same document would fare no better. */
const FINAL: ReadonlySet<ErrorCode> = new Set(["timeout", "aborted"]);

/** What a handler's requests amount to, so that its author need not think of the cache. */
interface Traffic {
  bytes: number;
  restricted: boolean;
  noStore: boolean;
  policy?: CachePolicy;
}

function siteContext(downloader: Downloader, traffic: Traffic, context: CallContext): SiteContext {
  const { signal, pauseClock } = context;
  const { http, limits, robots } = downloader;
  const limit = textLimit(limits);
  const beforeHop = robots && ((hop: string): Promise<void> => robots(hop, signal));
  return {
    signal,
    async request(request) {
      const response = await http
        .request(request, { signal, pauseClock, maxBytes: limit.bytes, beforeHop })
        .catch((error: WebfetchError) => {
          throw error.code === "too_large" ? limit.refusal() : error;
        });
      // The cache can't tell one user of a handler from another by a key that only the handler has.
      const sentOwnKey = secretsInRequest(request).length > 0;
      traffic.bytes += response.body.length;
      traffic.restricted ||= response.restricted || sentOwnKey;
      traffic.noStore ||= forbidsStoring(response.headers) || sentOwnKey;
      traffic.policy = strictest(traffic.policy, cachePolicy(response.headers));
      return response;
    },
    extract: (document, origin) => extractDocument(downloader, document, origin, context),
  };
}

/** The first of the addresses that has the page, if any has. */
async function downloadFirst(
  addresses: readonly string[],
  handler: SiteHandler,
  download: (url: string) => Promise<Download>,
): Promise<Download | undefined> {
  for (const address of addresses) {
    const result = await download(address).catch((error: WebfetchError) => {
      if (FINAL.has(error.code)) throw error;
      return { error };
    });
    if (result === "unchanged") return result;
    if (!("page" in result)) continue;
    const arrived = new URL(result.page.url);
    const wasSentBack = arrived.href !== new URL(address).href && handler.matches(arrived);
    if (!wasSentBack) return result;
  }
  return undefined;
}

/** The page as `handler` gives it; nothing if it declines, or none of its addresses has it. */
async function askHandler(
  handler: SiteHandler,
  downloader: Downloader,
  wanted: Wanted,
  context: CallContext,
): Promise<Download | undefined> {
  const started = performance.now();
  const traffic: Traffic = { bytes: 0, restricted: false, noStore: false };
  const site = siteContext(downloader, traffic, context);
  const result = await handler.read(new URL(wanted.url), site);
  if (!result) return undefined;
  const { bytes, restricted, noStore, policy } = traffic;
  if ("blocks" in result) {
    context.emit({ type: "fetch", url: wanted.reportAs, ms: performance.now() - started, bytes });
    const page = pageOrError({ page: result });
    if (page instanceof WebfetchError) throw page;
    return { page, validators: {}, restricted, noStore, policy };
  }
  // A stored copy that is confirmed would keep its flags, whatever the handler has done this time.
  const validators = restricted || noStore ? {} : wanted.validators;
  const found = await downloadFirst(result, handler, (url) =>
    downloadPage(downloader, { ...wanted, url, validators }, context),
  );
  if (typeof found !== "object" || !("page" in found)) return found;
  return {
    ...found,
    restricted: found.restricted || restricted,
    noStore: found.noStore || noStore,
    policy: strictest(found.policy, policy),
  };
}

/** Asks each site handler that knows the address, and failing them downloads it as it is. */
export async function downloadBest(
  handlers: readonly (SiteHandler | ApiHandler)[],
  downloader: Downloader,
  asked: Wanted,
  context: CallContext,
  onApiFailure: (error: WebfetchError) => void,
): Promise<Download> {
  const url = new URL(asked.url);
  let wanted = asked;
  for (const handler of handlers) {
    if (!handler.matches(url)) continue;
    if (!("open" in handler)) asked.beforeHop?.(asked.url);
    const result = await ("open" in handler
      ? askApi(handler, downloader, wanted, context)
      : askHandler(handler, downloader, wanted, context));
    if (result instanceof WebfetchError) {
      onApiFailure(result);
      // A stored copy that is confirmed would not say that it stands in for the API.
      wanted = { ...asked, validators: {} };
    } else if (result) return result;
  }
  return downloadPage(downloader, wanted, context);
}
