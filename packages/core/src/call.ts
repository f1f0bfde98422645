import { setMaxListeners } from "node:events";
import { WebfetchError } from "./errors.js";
import type { WebfetchEvent } from "./events.js";
import type { PauseClock } from "./wait-clock.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const FINISHED = new DOMException("The call has ended.", "AbortError");

/** What every stage is handed for one call. */
export interface CallContext {
  /** Fires when the caller gives up or the deadline passes. */
  signal: AbortSignal;
  /** When the call ends, in epoch milliseconds, for stages that plan a wait. */
  deadline: number;
  /** Never throws. */
  emit(event: WebfetchEvent): void;
  /** To be called while a page waits in a queue of ours, so that the site is not blamed. */
  pauseClock?: PauseClock;
}

/** The error for an aborted signal, whatever reason its owner gave. */
export function abortError(signal: AbortSignal): WebfetchError {
  const error = WebfetchError.from(signal.reason);
  return error.code === "internal" ? WebfetchError.from(new DOMException("", "AbortError")) : error;
}

/** Settles as `work` does, or rejects as soon as `signal` fires, even if `work` ignores it. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(abortError(signal));
    if (signal.aborted) onAbort();
    else signal.addEventListener("abort", onAbort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}

export interface Deadline {
  ms: number;
  /** When the time began to run, in epoch milliseconds. Default: now. */
  since?: number;
  /** Names the work in the timeout's message, as in "Reading example.org". */
  what: string;
  /** The next step after a timeout. */
  hint?: string;
}

/**
 * Runs `work` under its own deadline inside `parent`. The signal it gets also fires once it has
 * settled, so whatever it left running stops. (`AbortSignal.any` leaks on Node 20.)
 */
export async function withDeadline<T>(
  parent: Partial<CallContext>,
  { ms, since, what, hint = "Try again, or try another source." }: Deadline,
  work: (context: CallContext) => Promise<T>,
): Promise<T> {
  if (parent.signal?.aborted) throw abortError(parent.signal);
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const follow = (): void => controller.abort(parent.signal && abortError(parent.signal));
  parent.signal?.addEventListener("abort", follow, { once: true });
  const now = Date.now();
  const end = (since ?? now) + ms;
  const timer = setTimeout(
    () => {
      const message = `${what} took longer than ${Math.round(ms / 100) / 10} s.`;
      controller.abort(new WebfetchError("timeout", message, { hint }));
    },
    Math.min(Math.max(0, end - now), LONGEST_TIMER_MS),
  );
  const deadline = Math.min(parent.deadline ?? Number.POSITIVE_INFINITY, end);
  try {
    const { emit = (): void => {}, pauseClock } = parent;
    return await untilAborted(work({ signal, deadline, emit, pauseClock }), signal);
  } finally {
    clearTimeout(timer);
    parent.signal?.removeEventListener("abort", follow);
    controller.abort(FINISHED);
  }
}
