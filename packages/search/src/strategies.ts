import { type CallContext, withDeadline } from "@webfetch/core";
import { type Asking, ask, type Source } from "./ask.js";
import { hasHits, isDecisive, isFailure, type Outcome } from "./outcome.js";

/** Counting the first. Only a provider that names a short wait is asked again. */
const MAX_ASKS = 3;
/** Once it has hits, fusion gives the slower providers at least this share of the hedge delay. */
const GRACE_SHARE = 0.25;
/** Some of the hedge delay goes by before a request is sent. */
const OUTRUN_SHARE = 0.75;

export interface Plan extends Pick<Asking, "query" | "http" | "timeoutMs"> {
  hedgeMs: number;
}

/** The providers being asked for one call, and the latest outcome of each. */
interface Round {
  outcomes: Map<Source, Outcome>;
  running: Set<Promise<Source>>;
  start(source: Source): void;
  /** The next source to finish, or `undefined` if none does within `ms`. */
  next(ms?: number): Promise<Source | undefined>;
  mayRecover(source: Source): boolean;
}

function createRound(plan: Plan, isAlone: boolean, call: CallContext, context: CallContext): Round {
  const outcomes = new Map<Source, Outcome>();
  const asks = new Map<Source, number>();
  const running = new Set<Promise<Source>>();
  const finished: Source[] = [];
  const wasOutrun = (ms: number): boolean =>
    !call.signal.aborted && ms >= plan.hedgeMs * OUTRUN_SHARE;
  return {
    outcomes,
    running,
    start(source) {
      const earlier = asks.get(source) ?? 0;
      asks.set(source, earlier + 1);
      const asking = { ...plan, wasOutrun, lastResort: isAlone || earlier > 0 };
      const task = ask(source, asking, context).then((outcome) => {
        // Being called off on a second try says less than the first try did.
        if (!context.signal.aborted || earlier === 0) outcomes.set(source, outcome);
        finished.push(source);
        running.delete(task);
        return source;
      });
      running.add(task);
    },
    async next(ms) {
      if (finished.length === 0 && running.size > 0) {
        let timer: NodeJS.Timeout | undefined;
        const late = new Promise((resolve) => {
          if (ms !== undefined) timer = setTimeout(resolve, ms);
        });
        await Promise.race([...running, late]);
        clearTimeout(timer);
      }
      return finished.shift();
    },
    mayRecover(source) {
      const outcome = outcomes.get(source);
      const hasAsksLeft = (asks.get(source) ?? 0) < MAX_ASKS;
      return hasAsksLeft && outcome !== undefined && isFailure(outcome) && outcome.mayRecover;
    },
  };
}

type Strategy = (
  round: Round,
  sources: Source[],
  hedgeMs: number,
  signal: AbortSignal,
) => Promise<void>;

function anyOutcome(round: Round, test: (outcome: Outcome) => boolean): boolean {
  return [...round.outcomes.values()].some(test);
}

/** One at a time, in order. The next starts when one fails, or beside it when it is slow. */
export const failover: Strategy = async (round, sources, hedgeMs, signal) => {
  const queue = [...sources];
  while (!signal.aborted && !anyOutcome(round, isDecisive)) {
    const source = queue.shift();
    if (source) round.start(source);
    const done = await round.next(queue.length > 0 ? hedgeMs : undefined);
    if (done && round.mayRecover(done)) queue.push(done);
    if (!done && queue.length === 0 && round.running.size === 0) return;
  }
};

/** All at once. One that lags far behind the others is left out. */
export const fusion: Strategy = async (round, sources, hedgeMs, signal) => {
  const slowAt = Date.now() + hedgeMs;
  for (const source of sources) round.start(source);
  let closeAt: number | undefined;
  while (await round.next(closeAt && Math.max(0, closeAt - Date.now()))) {
    if (anyOutcome(round, hasHits))
      closeAt ??= Math.max(slowAt, Date.now() + hedgeMs * GRACE_SHARE);
  }
  await failover(round, sources.filter(round.mayRecover), hedgeMs, signal);
};

/** The outcome of each provider that the strategy asked, in the order of `sources`. */
export async function askWith(
  strategy: Strategy,
  sources: Source[],
  plan: Plan,
  call: CallContext,
): Promise<Outcome[]> {
  const ms = call.deadline - Date.now();
  // However short the call, every provider gets a turn within it.
  const hedgeMs = Math.min(plan.hedgeMs, ms / (sources.length + 1));
  const round = await withDeadline(call, { ms, what: "The search" }, async (context) => {
    const started = createRound({ ...plan, hedgeMs }, sources.length === 1, call, context);
    await strategy(started, sources, hedgeMs, context.signal);
    return started;
  });
  // Those still running have just been called off, and are giving their turns back.
  await Promise.all(round.running);
  return sources.flatMap((source) => round.outcomes.get(source) ?? []);
}
