import {
  type CallContext,
  untilAborted,
  WaitClock,
  WebfetchError,
  withDeadline,
} from "@webfetch/core";

/** What our own delays may add. It bounds a read whose caller has no deadline. */
const MAX_OWN_MS = 30_000;

interface PageTimeout {
  ms: number;
  /** Names the work in the timeout's message. */
  what: string;
  hint?: string;
}

/**
 * Runs `work` under a timeout that leaves out our own queues and stalls. A failure that may be ours
 * is marked `local`.
 */
export async function withPageTimeout<T>(
  parent: Partial<CallContext>,
  { ms, what, hint = "Try again, or try another source." }: PageTimeout,
  work: (context: CallContext) => Promise<T>,
): Promise<T> {
  const expiry = new AbortController();
  /** Set during extraction, which counts here, to stop an endless one, but is not the site's time. */
  let endExtraction: (() => void) | undefined;
  const clock = new WaitClock(() => {
    if (clock.ms < ms) return;
    const message = `${what} took longer than ${Math.round(ms / 100) / 10} s.`;
    expiry.abort(
      new WebfetchError("timeout", message, { hint, local: endExtraction !== undefined }),
    );
  });
  function stopExtracting(): void {
    endExtraction?.();
    endExtraction = undefined;
  }
  const run = (outer: CallContext): Promise<T> =>
    work({
      signal: outer.signal,
      get deadline(): number {
        return Math.min(outer.deadline, Date.now() + ms - clock.ms);
      },
      emit(event) {
        if (event.type === "fetch") endExtraction ??= parent.pauseClock?.() ?? ((): void => {});
        if (event.type === "extract") stopExtracting();
        outer.emit(event);
      },
      pauseClock: () => clock.pause(parent),
    });
  try {
    return await withDeadline(parent, { ms: ms + MAX_OWN_MS, what, hint }, (outer) =>
      untilAborted(run(outer), expiry.signal),
    );
  } catch (thrown) {
    if (thrown === expiry.signal.reason || parent.signal?.aborted) throw thrown;
    const error = WebfetchError.from(thrown);
    const isDropped = clock.stalled && error.retryable && !error.status;
    if (error.code !== "timeout" && !isDropped) throw thrown;
    throw WebfetchError.fromJSON({ ...error.toJSON(), local: true });
  } finally {
    clock.stop();
    stopExtracting();
  }
}
