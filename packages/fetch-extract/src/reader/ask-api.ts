import { type CallContext, type ErrorCode, type FetchedPage, WebfetchError } from "@webfetch/core";
import type { ApiContext, ApiHandler } from "../sites/api/api-handler.js";
import { provisional } from "./api-fallback.js";
import { type Downloader, pageOrError, type Wanted } from "./download-page.js";
import { extractDocument } from "./extract-document.js";

/** The API gave the document, and it would be no more readable by another route. */
const OF_THE_DOCUMENT: ReadonlySet<ErrorCode> = new Set([
  "unsupported_type",
  "no_text_layer",
  "unreadable",
]);

/** The page from a site's API; or why the API did not give it; or nothing, if it declines. */
export async function askApi(
  handler: ApiHandler,
  downloader: Downloader,
  { url, reportAs }: Wanted,
  context: CallContext,
): Promise<FetchedPage | WebfetchError | undefined> {
  const started = performance.now();
  let bytes = 0;
  const inner: ApiContext = {
    signal: context.signal,
    emit: context.emit,
    pauseClock: context.pauseClock,
    get deadline(): number {
      return context.deadline;
    },
    onReply: (size) => {
      bytes += size;
    },
    extract: (document, origin) => extractDocument(downloader, document, origin, context),
  };
  try {
    const given = await (await handler.open()).read(new URL(url), inner);
    if (!given) return undefined;
    context.emit({ type: "fetch", url: reportAs, ms: performance.now() - started, bytes });
    const page = pageOrError({ page: given });
    if (page instanceof WebfetchError) throw page;
    const restricted = handler.hasToken;
    // The APIs' own cache headers ask for a minute or less, which their quotas can't pay for.
    const policy = { private: restricted };
    const fetched = { page, validators: {}, noStore: false, restricted, policy };
    return page.notes?.length ? provisional(fetched) : fetched;
  } catch (thrown) {
    const error = WebfetchError.from(thrown);
    if (context.signal.aborted || OF_THE_DOCUMENT.has(error.code)) throw thrown;
    return error;
  }
}
