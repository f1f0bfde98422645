import { type CallContext, WebfetchError, type WebfetchEvent, withDeadline } from "@webfetch/core";
import type { CallOptions } from "@webfetch/tools";
import type { Settings } from "./settings/resolve.js";

/** The calls in flight: each has its listeners, and all end when the pipeline closes. */
export class Calls {
  readonly #settings: Settings;
  readonly #running = new Set<AbortController>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Runs `work`, which rejects only with a `WebfetchError`. It has no deadline yet: see `bounded`. */
  async run<T>(
    options: CallOptions | undefined,
    work: (context: CallContext) => Promise<T>,
  ): Promise<T> {
    const { signal, onEvent } = options ?? {};
    const controller = new AbortController();
    const follow = (): void => controller.abort(signal?.reason);
    const emit = (event: WebfetchEvent): void => {
      for (const listener of [this.#settings.onEvent, onEvent]) tell(listener, event);
    };
    this.#running.add(controller);
    try {
      if (signal?.aborted) follow();
      signal?.addEventListener("abort", follow);
      const unbounded = { ms: Number.POSITIVE_INFINITY, what: "The call" };
      return await withDeadline({ signal: controller.signal, emit }, unbounded, work);
    } catch (thrown) {
      throw WebfetchError.from(thrown);
    } finally {
      this.#running.delete(controller);
      signal?.removeEventListener?.("abort", follow);
    }
  }

  /** Runs part of a call under the call timeout, counted from `since`. */
  bounded<T>(
    context: CallContext,
    work: (context: CallContext) => Promise<T>,
    since?: number,
  ): Promise<T> {
    return withDeadline(
      context,
      { ms: this.#settings.callTimeoutMs, since, what: "The call" },
      work,
    );
  }

  abortAll(): void {
    for (const controller of this.#running) controller.abort();
  }
}

export function tell(listener: CallOptions["onEvent"], event: WebfetchEvent): void {
  try {
    Promise.resolve(listener?.(event)).catch(() => {});
  } catch {
    // A listener only listens: its faults are not the call's.
  }
}
