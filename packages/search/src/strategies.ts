import { type CallContext, withDeadline } from "@webfetch/core";
import { type AskOptions, ask, type PacedProvider } from "./ask.js";
import { hasHits, isDecisive, isFailure, type Outcome } from "./outcome.js";

/** Counting the first. Only a provider that names a short wait is asked again. */
const MAX_ASKS = 3;
/** Once it has hits, fusion gives the slower providers at least this share of the hedge delay. */
const GRACE_SHARE = 0.25;
/** Some of the hedge delay goes by before a request is sent. */
const OUTRUN_SHARE = 0.75;

export interface Plan extends Pick<AskOptions, "query" | "http" | "timeoutMs"> {
  hedgeMs: number;
}

/** The providers being asked for one call, and the latest outcome of each. */
interface Round {
  outcomes: Map<PacedProvider, Outcome>;
  running: Set<Promise<PacedProvider>>;
  start(candidate: PacedProvider): void;
  /** The next provider to finish, or `undefined` if none does within `ms`. */
  next(ms?: number): Promise<PacedProvider | undefined>;
  mayRecover(candidate: PacedProvider): boolean;
}

function createRound(plan: Plan, isAlone: boolean, call: CallContext, context: CallContext): Round {
  const outcomes = new Map<PacedProvider, Outcome>();
  const asks = new Map<PacedProvider, number>();
  const running = new Set<Promise<PacedProvider>>();
  const finished: PacedProvider[] = [];
  const wasOutrun = (ms: number): boolean =>
    !call.signal.aborted && ms >= plan.hedgeMs * OUTRUN_SHARE;
  return {
    outcomes,
    running,
    start(candidate) {
      const earlier = asks.get(candidate) ?? 0;
      asks.set(candidate, earlier + 1);
      const asking = { ...plan, wasOutrun, lastResort: isAlone || earlier > 0 };
      const task = ask(candidate, asking, context).then((outcome) => {
        // Being called off on a second try says less than the first try did.
        if (!context.signal.aborted || earlier === 0) outcomes.set(candidate, outcome);
        finished.push(candidate);
        running.delete(task);
        return candidate;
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
    mayRecover(candidate) {
      const outcome = outcomes.get(candidate);
      const hasAsksLeft = (asks.get(candidate) ?? 0) < MAX_ASKS;
      return hasAsksLeft && outcome !== undefined && isFailure(outcome) && outcome.mayRecover;
    },
  };
}

type Strategy = (
  round: Round,
  candidates: PacedProvider[],
  hedgeMs: number,
  signal: AbortSignal,
) => Promise<void>;

function anyOutcome(round: Round, test: (outcome: Outcome) => boolean): boolean {
  return [...round.outcomes.values()].some(test);
}

/** One at a time, in order. The next starts when one fails, or beside it when it is slow. */
export const failover: Strategy = async (round, candidates, hedgeMs, signal) => {
  const queue = [...candidates];
  while (!signal.aborted && !anyOutcome(round, isDecisive)) {
    const candidate = queue.shift();
    if (candidate) round.start(candidate);
    const done = await round.next(queue.length > 0 ? hedgeMs : undefined);
    if (done && round.mayRecover(done)) queue.push(done);
    if (!done && queue.length === 0 && round.running.size === 0) return;
  }
};

/** All at once. One that lags far behind the others is left out. */
export const fusion: Strategy = async (round, candidates, hedgeMs, signal) => {
  const slowAt = Date.now() + hedgeMs;
  for (const candidate of candidates) round.start(candidate);
  let closeAt: number | undefined;
  while (await round.next(closeAt && Math.max(0, closeAt - Date.now()))) {
    if (anyOutcome(round, hasHits))
      closeAt ??= Math.max(slowAt, Date.now() + hedgeMs * GRACE_SHARE);
  }
  await failover(round, candidates.filter(round.mayRecover), hedgeMs, signal);
};

/** The outcome of each provider that the strategy asked, in the order of `candidates`. */
export async function askWith(
  strategy: Strategy,
  candidates: PacedProvider[],
  plan: Plan,
  call: CallContext,
): Promise<Outcome[]> {
  const ms = call.deadline - Date.now();
  // However short the call, every provider gets a turn within it.
  const hedgeMs = Math.min(plan.hedgeMs, ms / (candidates.length + 1));
  const round = await withDeadline(call, { ms, what: "The search" }, async (context) => {
    const started = createRound({ ...plan, hedgeMs }, candidates.length === 1, call, context);
    await strategy(started, candidates, hedgeMs, context.signal);
    return started;
  });
  // Those still running have just been called off, and are giving their turns back.
  await Promise.all(round.running);
  return candidates.flatMap((candidate) => round.outcomes.get(candidate) ?? []);
}
