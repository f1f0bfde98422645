import {
  abortError,
  type CallContext,
  type ErrorCode,
  type FetchedPage,
  WebfetchError,
} from "@webfetch/core";
import { withoutLogin } from "@webfetch/core/text";
import type { Fallback, Target } from "../fallback/fallback.js";
import { html } from "../formats/html.js";
import { markdown } from "../formats/markdown.js";
import { type Downloader, pageOrError, type Refusal } from "./download-page.js";
import { withPageTimeout } from "./page-timeout.js";
import { textLimit } from "./size-limits.js";

/** A fallback that ends in one of these has seen the site. Any other end may be its own failing. */
const MET_THE_SITE = new Set<ErrorCode>([
  "blocked",
  "forbidden",
  "http_error",
  "needs_javascript",
  "not_found",
  "private_address",
  "rate_limited",
  "robots_disallowed",
  "too_large",
]);

/** A missing page or a rate limit would be the same by any route, and a login is not ours to pass. */
function isWorthRetrying({ code, status }: WebfetchError): boolean {
  if (code === "forbidden") return status === 403;
  return code === "blocked" || code === "needs_javascript" || code === "unreadable";
}

async function readVia(
  fallback: Fallback,
  { pool, limits, robots }: Downloader,
  target: Target,
  context: CallContext,
): Promise<FetchedPage> {
  const { url, format, text, title, date, restricted } = await fallback.render(target, context);
  const limit = textLimit(limits);
  if (Buffer.byteLength(text) > limit.bytes) throw limit.refusal();
  // A script may have led somewhere else.
  await robots?.(url, context.signal);
  const document = { format: { html, markdown }[format], content: text, labels: { url } };
  const read = pageOrError(await pool.read(document, context.signal, context.pauseClock));
  if (read instanceof WebfetchError) throw read;
  const page = { ...read, title: title || read.title, date: date ?? read.date, via: fallback.name };
  return { page, validators: {}, noStore: false, restricted };
}

export interface FallbackPlan {
  fallbacks: Fallback[];
  downloader: Downloader;
  /** For each fallback. */
  timeoutMs: number;
}

/** Tries each fallback in turn. If none gets the page, the first refusal stands, with their reasons. */
export async function useFallbacks(
  { fallbacks, downloader, timeoutMs }: FallbackPlan,
  asked: string,
  { error, url, restricted, caching }: Refusal,
  context: Partial<CallContext>,
): Promise<FetchedPage> {
  if (fallbacks.length === 0 || !isWorthRetrying(error)) throw error;
  // An error page is not extracted, but a search must know that the site's turn is over.
  if ((error.status ?? 0) >= 300)
    context.emit?.({ type: "extract", url: withoutLogin(asked), ms: 0 });
  const reasons: string[] = [];
  let hint = "Try another source.";
  let local = false;
  for (const fallback of fallbacks) {
    try {
      const fetched = await withPageTimeout(context, { ms: timeoutMs, what: "It" }, (inner) =>
        readVia(fallback, downloader, { asked, url, restricted }, inner),
      );
      return { ...fetched, ...caching };
    } catch (thrown) {
      if (context.signal?.aborted) throw abortError(context.signal);
      const failure = WebfetchError.from(thrown);
      reasons.push(`The ${fallback.name} fallback did not help: ${failure.message}`);
      local ||= !MET_THE_SITE.has(failure.code);
      if (failure.code === "missing_dependency") hint = failure.hint;
    }
  }
  throw WebfetchError.fromJSON({
    ...error.toJSON(),
    message: [error.message, ...reasons].join(" "),
    hint,
    local,
  });
}
