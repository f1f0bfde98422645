import { type CallContext, type Pacer, type PaceState, withDeadline } from "@webfetch/core";

export type UpdatePace = (
  key: string,
  change: (state: PaceState) => PaceState,
  emit: CallContext["emit"],
) => Promise<void>;

const TIMEOUT = { ms: 2000, what: "Updating the shared pace" };
const RETRY_MS = 30_000;

/** Uses the shared pacer while it works, and this process's memory when it is absent, failing or stuck. */
export function fallbackPacer(shared: Pacer | undefined): UpdatePace {
  const memory = new Map<string, PaceState>();
  let retryAt = 0;
  return async (key, change, emit) => {
    if (shared && Date.now() >= retryAt) {
      try {
        memory.set(key, await withDeadline({}, TIMEOUT, () => shared.updatePace(key, change)));
        return;
      } catch {
        const message = "The cache can't keep the providers' pace, so this process keeps its own.";
        if (retryAt === 0) emit({ type: "warning", message });
        retryAt = Date.now() + RETRY_MS;
      }
    }
    memory.set(key, change(memory.get(key) ?? {}));
  };
}
