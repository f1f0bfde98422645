import { untilAborted } from "@webfetch/core";

/** Runs `work` once fewer than the limit are running for `host`. Waiters go in order of arrival. */
export type HostSlots = <T>(
  host: string,
  signal: AbortSignal,
  work: () => Promise<T>,
) => Promise<T>;

export function createHostSlots(limit: number): HostSlots {
  const hosts = new Map<string, { running: number; waiting: (() => void)[] }>();

  return async (host, signal, work) => {
    const slots = hosts.get(host) ?? { running: 0, waiting: [] };
    hosts.set(host, slots);
    const release = (): void => {
      const next = slots.waiting.shift();
      if (next) next();
      else if (--slots.running === 0) hosts.delete(host);
    };

    if (slots.running < limit) slots.running++;
    else {
      const turn = new Promise<void>((resolve) => slots.waiting.push(resolve));
      await untilAborted(turn, signal).catch((error: unknown) => {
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
