import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type CallContext, untilAborted } from "@webfetch/core";
import type { TolerantStore } from "./tolerant-store.js";

/** The holder keeps renewing it, so this is how long a dead process holds up the others. */
const LEASE_MS = 6000;
const RENEWAL_MS = 1000;
const FIRST_POLL_MS = 10;
const SLOWEST_POLL_MS = 100;

interface Task<T> {
  /** The result, if another process has stored it meanwhile. */
  stored(): Promise<T | undefined>;
  /** Does the work and stores its result. */
  perform(): Promise<T>;
  /** Is handed the ending of the lease, which must wait until the result is stored. */
  finish?(release: () => Promise<void>, result: T | undefined): Promise<void>;
}

/** Of the processes that share a store and want the same thing, one works and the others wait. */
export async function onceAcrossProcesses<T>(
  store: TolerantStore,
  name: string,
  context: CallContext,
  { stored, perform, finish = (release) => release() }: Task<T>,
): Promise<T> {
  if (!store.present) return perform();
  const holder = randomUUID();
  const claim = (): Promise<boolean> => store.claim(name, holder, LEASE_MS, { emit: context.emit });
  // Half of the time is kept for doing the work here, in case the holder never delivers.
  const waitUntil = (Date.now() + context.deadline) / 2;
  // The holder may be stalled or dead, which is not the site's doing.
  const resume = context.pauseClock?.();
  try {
    for (let pause = FIRST_POLL_MS; !(await claim()) && Date.now() < waitUntil; pause *= 1.5) {
      await untilAborted(sleep(Math.min(pause, SLOWEST_POLL_MS)), context.signal);
      const result = await stored();
      if (result) return result;
    }
  } finally {
    resume?.();
  }
  const renewal = setInterval(claim, RENEWAL_MS).unref();
  const release = (): Promise<void> => {
    clearInterval(renewal);
    return store.release(name, holder, { emit: context.emit });
  };
  let result: T | undefined;
  try {
    result = await stored();
    context.signal.throwIfAborted();
    result ??= await perform();
    return result;
  } finally {
    await finish(release, result);
  }
}
