import { abortError, type CallContext, type Page, type Portion } from "@webfetch/core";
import type { Labels } from "../document/format-input.js";
import { obstacleError } from "../document/obstacle-error.js";
import { identify } from "../document/read-document.js";
import type { Downloader } from "./download-page.js";
import { limitByStart } from "./size-limits.js";

/** Reads a document at hand, under the size limits, and off this thread if it is large. */
export async function extractDocument(
  { pool, formats, limits }: Downloader,
  content: Uint8Array | string,
  labels: Labels,
  context: Pick<CallContext, "signal" | "pauseClock"> & { deadline?: number },
  portion?: Portion,
): Promise<Page> {
  const { signal, pauseClock } = context;
  if (signal.aborted) throw abortError(signal);
  const limit = limitByStart(content, labels, formats, limits);
  if (Buffer.byteLength(content) > limit.bytes) throw limit.refusal();
  const { page, obstacle } = await pool.read(
    { ...identify(content, labels, formats), wanted: portion && { portion, clock: context } },
    signal,
    pauseClock,
  );
  if (obstacle && /^https?:/i.test(labels.url)) throw obstacleError(obstacle, labels.url);
  return page;
}
