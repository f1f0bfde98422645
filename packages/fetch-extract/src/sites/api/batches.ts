import { setMaxListeners } from "node:events";
import { untilAborted } from "@webfetch/core";
import type { ApiCall } from "./api-handler.js";

/** One search's hits each pass the cache first, so they arrive a little apart. */
const QUIET_MS = 30;

interface Batch<Item, Result> {
  items: Item[];
  callers: Set<ApiCall>;
  controller: AbortController;
  timer: NodeJS.Timeout;
  result: Promise<Result>;
}

/** Stands for all who still wait, so that the work ends with the last of them and not the first. */
function sharedCall(callers: Set<ApiCall>, signal: AbortSignal): ApiCall {
  return {
    signal,
    get deadline(): number {
      return Math.max(0, ...[...callers].map(({ deadline }) => deadline));
    },
    emit: (event) => [...callers][0]?.emit(event),
    pauseClock() {
      const resumes = [...callers].map(({ pauseClock }) => pauseClock?.());
      return () => {
        for (const resume of resumes) resume?.();
      };
    },
    onReply(bytes) {
      for (const caller of callers) caller.onReply?.(Math.round(bytes / callers.size));
    },
  };
}

/** Gathers the items that are asked for under one key at about the same time into one `load`. */
export function createBatches<Item, Result>(
  maxItems: number,
  load: (key: string, items: Item[], call: ApiCall) => Promise<Result>,
): (key: string, item: Item, call: ApiCall) => Promise<Result> {
  const open = new Map<string, Batch<Item, Result>>();

  function close(key: string, batch: Batch<Item, Result>): void {
    if (open.get(key) === batch) open.delete(key);
  }

  function start(key: string): Batch<Item, Result> {
    const [items, callers, controller] = [[] as Item[], new Set<ApiCall>(), new AbortController()];
    setMaxListeners(0, controller.signal);
    let onQuiet = (): void => {};
    const result = new Promise<void>((resolve) => {
      onQuiet = resolve;
    }).then(() => {
      close(key, batch);
      return load(key, items, sharedCall(callers, controller.signal));
    });
    const batch = { items, callers, controller, result, timer: setTimeout(onQuiet, QUIET_MS) };
    open.set(key, batch);
    return batch;
  }

  return async (key, item, call) => {
    const batch = open.get(key) ?? start(key);
    batch.callers.add(call);
    batch.timer.refresh();
    if (batch.items.push(item) === maxItems) close(key, batch);
    try {
      return await untilAborted(batch.result, call.signal);
    } finally {
      batch.callers.delete(call);
      if (batch.callers.size === 0) {
        close(key, batch);
        clearTimeout(batch.timer);
        batch.controller.abort();
      }
    }
  };
}
