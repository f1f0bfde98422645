import { untilAborted } from "./call.js";
import type { PauseClock } from "./wait-clock.js";

/** Runs `work` once fewer than the limit are running for `key`. Waiters go in order of arrival. */
export type Slots = <T>(
  key: string,
  signal: AbortSignal,
  work: () => Promise<T>,
  pauseClock?: PauseClock,
) => Promise<T>;

export function createSlots(limit: number): Slots {
  const queues = new Map<string, { running: number; waiting: (() => void)[] }>();

  return async (key, signal, work, pauseClock) => {
    const queue = queues.get(key) ?? { running: 0, waiting: [] };
    queues.set(key, queue);
    const release = (): void => {
      const next = queue.waiting.shift();
      if (next) next();
      else if (--queue.running === 0) queues.delete(key);
    };

    if (queue.running < limit) queue.running++;
    else {
      const turn = new Promise<void>((resolve) => queue.waiting.push(resolve));
      await untilAborted(turn, signal)
        .finally(pauseClock?.())
        .catch((error: unknown) => {
          void turn.then(release);
          throw error;
        });
    }
    try {
      return await work();
    } finally {
      release();
    }
  };
}
