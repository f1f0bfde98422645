import {
  type CallContext,
  type FetchedPage,
  type HttpResponse,
  type Page,
  type ReadLimits,
  type Validators,
  WebfetchError,
} from "@webfetch/core";
import { unreadSize } from "@webfetch/core/page";
import type { HttpClient } from "@webfetch/http";
import { obstacleError } from "../document/obstacle-error.js";
import { identify } from "../document/read-document.js";
import type { SizeLimit } from "../document/size-limit.js";
import type { FormatRow, Reading } from "../formats/format-row.js";
import { acceptHeader } from "../formats/table.js";
import { cachePolicy, forbidsStoring } from "./cache-policy.js";
import type { ExtractPool } from "./extract-pool.js";
import type { RobotsCheck } from "./robots.js";
import { limitByStart, limitByType, type SizeOptions, textLimit } from "./size-limits.js";
import { statusError } from "./status-error.js";

export interface Downloader {
  http: HttpClient;
  pool: ExtractPool;
  limits: SizeOptions;
  formats: readonly FormatRow[];
  robots?: RobotsCheck;
}

/** A server answered, but not with the page. A fallback may do better. */
export interface Refusal {
  error: WebfetchError;
  /** After redirects. */
  url: string;
  restricted: boolean;
  /** What a successful reply asked of caches. It holds for the page that a fallback makes of it. */
  caching?: Pick<FetchedPage, "noStore" | "policy">;
}

export type Download = FetchedPage | Refusal | "unchanged";

export interface Wanted extends ReadLimits {
  url: string;
  /** The address that events carry: the one the caller knows. */
  reportAs: string;
  validators?: Validators;
}

const NOT_MODIFIED = 304;

/** The page that was read, or why there is none. */
export function pageOrError({ page, obstacle }: Reading): Page | WebfetchError {
  if (obstacle) return obstacleError(obstacle, page.url);
  if (unreadSize(page) > 0 || page.blocks.length > 0 || page.partial) return page;
  return new WebfetchError("unreadable", `${new URL(page.url).host} sent a page with no text.`, {
    hint: "Try another source.",
  });
}

function conclude(
  response: HttpResponse,
  reading: Reading | WebfetchError,
  refreshed: boolean,
): Download {
  const { url, headers, restricted } = response;
  const page = reading instanceof WebfetchError ? reading : pageOrError(reading);
  const caching = { noStore: forbidsStoring(headers), policy: cachePolicy(headers) };
  if (page instanceof WebfetchError) {
    return { error: page, url, restricted, ...(response.status < 300 && { caching }) };
  }
  // They would be put to the page that refreshes, which is not the one they describe.
  const validators = refreshed
    ? {}
    : { etag: headers.etag, lastModified: headers["last-modified"] };
  const file = page.partial && { bytes: response.body, contentType: headers["content-type"] };
  return { page, validators, restricted, ...caching, ...(file && { file }) };
}

/** One address through its redirects, of either kind, to a page. */
export async function downloadPage(
  { http, pool, limits, formats, robots }: Downloader,
  { url, reportAs, validators = {}, beforeHop: checkHop, portion }: Wanted,
  context: CallContext,
): Promise<Download> {
  const { signal, emit, pauseClock } = context;
  let limit: SizeLimit | undefined;
  let reading: Reading = { page: { url, title: "", blocks: [] } };
  let refreshed = false;
  let hopUrl = url;
  let stepStarted = performance.now();
  const lap = (): number => {
    const started = stepStarted;
    stepStarted = performance.now();
    return stepStarted - started;
  };

  function maxBytes(headers: HttpResponse["headers"], start: Uint8Array, status: number): number {
    const contentType = headers["content-type"];
    // An error page's body is not read, so its type is no reason to refuse it.
    if (status >= 300) limit = textLimit(limits);
    else if (start.length === 0) limit = limitByType(contentType, formats, limits);
    else limit = limitByStart(start, { url: hopUrl, contentType }, formats, limits);
    return limit.bytes;
  }

  async function beforeHop(hop: string): Promise<void> {
    hopUrl = hop;
    checkHop?.(hop);
    await robots?.(hop, signal);
  }

  async function readAndFindRefresh(response: HttpResponse): Promise<string | undefined> {
    limit = undefined;
    if (statusError(response)) return undefined;
    emit({ type: "fetch", url: reportAs, ms: lap(), bytes: response.body.length });
    const labels = { url: response.url, contentType: response.headers["content-type"] };
    try {
      const wanted = portion && { portion, clock: context };
      const document = { ...identify(response.body, labels, formats), wanted };
      reading = await pool.read(document, signal, pauseClock);
    } finally {
      emit({ type: "extract", url: reportAs, ms: lap() });
    }
    const target = reading.refreshUrl;
    // A page may try to open an app, and still be worth reading.
    if (!target || (!/^https?:/.test(target) && reading.page.blocks.length > 0)) return undefined;
    refreshed = true;
    return target;
  }

  const headers = {
    accept: acceptHeader(formats),
    "if-none-match": validators.etag,
    "if-modified-since": validators.lastModified,
  };
  const response = await http
    .request(
      { url, headers },
      { signal, pauseClock, maxBytes, beforeHop, findRedirect: readAndFindRefresh },
    )
    .catch((error: WebfetchError) => {
      throw error.code === "too_large" && limit ? limit.refusal() : error;
    });
  const wasAsked = validators.etag ?? validators.lastModified;
  if (response.status === NOT_MODIFIED && wasAsked) return "unchanged";
  return conclude(response, statusError(response) ?? reading, refreshed);
}
