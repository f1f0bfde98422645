import { type ErrorCode, type ErrorData, WebfetchError } from "@webfetch/core";
import { MINUTE } from "../durations.js";
import { PREFIX } from "./keys.js";
import type { Dated } from "./lifetimes.js";
import { decodeJson, encodeJson } from "./records.js";
import type { Listener, TolerantStore } from "./tolerant-store.js";

const PASSING_FAILURE_MS = 2 * MINUTE;
const LASTING_FAILURE_MS = 5 * MINUTE;

/** These say something about the caller or this machine, and nothing about the page. */
const NOT_THE_PAGE = new Set<ErrorCode>([
  "aborted",
  "internal",
  "invalid_setting",
  "invalid_url",
  "missing_dependency",
  "no_network",
  "plugin_failed",
  "proxy_failed",
]);

interface Failure extends Dated {
  error: ErrorData;
}

/** Pages that failed a moment ago, so that a repeated search does not wait for them again. */
export class FailureMemory {
  readonly #store: TolerantStore;

  constructor(store: TolerantStore) {
    this.#store = store;
  }

  async remember(pageId: string, error: WebfetchError, to: Listener): Promise<void> {
    if (error.local || NOT_THE_PAGE.has(error.code)) return;
    // The host's cooldown covers it, for just as long as was asked.
    if (error.code === "rate_limited" && error.retryAfterMs !== undefined) return;
    const failure: Failure = { storedAt: Date.now(), error: error.toJSON() };
    const keepMs = error.retryable ? PASSING_FAILURE_MS : LASTING_FAILURE_MS;
    await this.#store.set(PREFIX.failure + pageId, encodeJson(failure), { keepMs }, to);
  }

  /** The failure, unless the page has been read since (at `lastReadAt`). */
  async recall(
    pageId: string,
    lastReadAt: number,
    to: Listener,
  ): Promise<WebfetchError | undefined> {
    const failure = await this.#store.get(PREFIX.failure + pageId, decodeJson<Failure>, to);
    return failure && failure.storedAt >= lastReadAt
      ? WebfetchError.fromJSON(failure.error)
      : undefined;
  }
}
