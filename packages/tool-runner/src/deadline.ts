import { setMaxListeners } from "node:events";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Deadline {
  signal: AbortSignal;
  /** Why the signal has fired, if it has. */
  reached(): "timeout" | "aborted" | undefined;
  /** Settles as `work` does, or rejects when the signal fires, even if `work` ignores it. */
  race<T>(work: () => T | PromiseLike<T>): Promise<T>;
  release(): void;
}

/** Fires after `ms`, or when a parent does. (`AbortSignal.any` leaks on Node 20.) */
export function startDeadline(ms: number, parents: (AbortSignal | null | undefined)[]): Deadline {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const timeout = new DOMException(`The time limit of ${ms} ms has passed.`, "TimeoutError");
  const expire = (): void => controller.abort(timeout);
  const timer = ms <= LONGEST_TIMER_MS ? setTimeout(expire, ms) : undefined;
  const end = performance.now() + ms;
  const follow = (): void => controller.abort(parents.find((parent) => parent?.aborted)?.reason);
  for (const parent of parents) {
    if (parent?.aborted) follow();
    parent?.addEventListener("abort", follow);
  }

  return {
    signal,
    reached() {
      // A tool that blocks the thread keeps the timer from firing.
      if (performance.now() >= end) expire();
      if (!signal.aborted) return undefined;
      return signal.reason === timeout ? "timeout" : "aborted";
    },
    async race(work) {
      signal.throwIfAborted();
      let giveUp = (): void => {};
      const stopped = new Promise<never>((_, reject) => {
        giveUp = () => reject(signal.reason);
      });
      signal.addEventListener("abort", giveUp);
      try {
        return await Promise.race([(async () => work())(), stopped]);
      } finally {
        signal.removeEventListener("abort", giveUp);
      }
    },
    release() {
      clearTimeout(timer);
      for (const parent of parents) parent?.removeEventListener("abort", follow);
    },
  };
}
