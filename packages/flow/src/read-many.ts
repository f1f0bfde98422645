import { setMaxListeners } from "node:events";
import { performance } from "node:perf_hooks";
import {
  abortError,
  type CallContext,
  untilAborted,
  WaitClock,
  WebfetchError,
} from "@webfetch/core";

export interface ReadManyOptions<T> {
  /** How much longer downloads get once half the pages are in. Defaults to 1,000. */
  graceMs?: number;
  /** When to skip whatever is left, in epoch milliseconds. Default: shortly before the call's deadline. */
  endsAt?: number;
  /** Asked when the grace is over. While it says no, the wait goes on. */
  isAnswered?: (arrived: T[]) => boolean | Promise<boolean>;
  /** Hears of each page that was skipped because its site had not answered within the grace. */
  onTooSlow?: (url: string) => void;
}

type Fate<T> =
  { fate: "read"; value: T } | { fate: "failed"; error: WebfetchError } | { fate: "skipped" };

export type ReadOutcome<T> = { url: string; ms: number } & Fate<T>;

type Read<T> = (url: string, context: CallContext) => Promise<T>;

interface Attempt<T> {
  outcome?: ReadOutcome<T>;
  url: string;
  clock: WaitClock;
  /** When, by its clock, its current download began; infinite while it is being extracted. */
  downloadingSince: number;
  /** The site has answered once, so a later wait may be for a renderer of ours. */
  hasAnswered?: boolean;
  /** When, by its clock, half of the pages were in. */
  graceFrom?: number;
  skip(): void;
}

/** The share of the call's remaining time, and the most, that is left for what follows reading. */
const RESERVED_SHARE = 0.15;
const MAX_RESERVED_MS = 2000;
const SHORTEST_SLEEP_MS = 5;
const LONGEST_SLEEP_MS = 60_000;

function startAttempt<T>(
  url: string,
  read: Read<T>,
  context: CallContext,
  onChange: () => void,
): Attempt<T> {
  const started = performance.now();
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const clock = new WaitClock();
  const settle = (fate: Fate<T>): void => {
    clock.stop();
    attempt.outcome ??= { url, ms: performance.now() - started, ...fate };
    onChange();
  };
  const attempt: Attempt<T> = {
    url,
    clock,
    downloadingSince: 0,
    skip() {
      if (attempt.outcome) return;
      settle({ fate: "skipped" });
      controller.abort();
    },
  };
  const emit: CallContext["emit"] = (event) => {
    if (event.type === "fetch") attempt.downloadingSince = Number.POSITIVE_INFINITY;
    // A meta refresh or a renderer may follow, which is a download again.
    if (event.type === "extract") attempt.downloadingSince = clock.ms;
    attempt.hasAnswered ||= event.type === "extract";
    context.emit(event);
    onChange();
  };
  const reading = async (): Promise<T> =>
    read(url, { ...context, signal: controller.signal, emit, pauseClock: () => clock.pause() });
  reading().then(
    (value) => settle({ fate: "read", value }),
    (error: unknown) => settle({ fate: "failed", error: WebfetchError.from(error) }),
  );
  return attempt;
}

/** Skips the downloads whose grace is over, and says how long to sleep before the next look. */
function createStragglerCheck<T>(
  attempts: Attempt<T>[],
  { graceMs = 1000, isAnswered, onTooSlow }: ReadManyOptions<T>,
): () => Promise<number> {
  let isHalfIn = false;
  let answered = !isAnswered;
  let judgedCount = 0;

  return async () => {
    const pending = attempts.filter(({ outcome }) => !outcome);
    const arrived = attempts.flatMap(({ outcome }) =>
      outcome?.fate === "read" ? [outcome.value] : [],
    );
    // Failures count for neither side: a few quick refusals are not half the pages.
    isHalfIn ||= arrived.length >= pending.length;
    if (!isHalfIn) return LONGEST_SLEEP_MS;
    for (const attempt of pending) attempt.graceFrom ??= attempt.clock.ms;
    const timeLeft = ({ graceFrom = 0, downloadingSince, clock }: Attempt<T>): number =>
      Math.max(graceFrom, downloadingSince) + graceMs - clock.ms;

    const overdue = pending.filter((attempt) => timeLeft(attempt) <= 0);
    if (overdue.length > 0 && !answered && arrived.length > judgedCount) {
      judgedCount = arrived.length;
      answered = (await isAnswered?.(arrived)) ?? true;
      // Pages may have come in meanwhile.
      return 0;
    }
    for (const attempt of answered ? overdue : []) {
      attempt.skip();
      if (!attempt.hasAnswered) onTooSlow?.(attempt.url);
    }
    const waits = pending.filter((attempt) => !overdue.includes(attempt)).map(timeLeft);
    // A paused clock may be just short of its end.
    return Math.max(SHORTEST_SLEEP_MS, Math.min(LONGEST_SLEEP_MS, ...waits));
  };
}

/**
 * Reads all `urls` at once, and returns their outcomes in the same order without waiting long for
 * the slowest. A page that has arrived is never dropped for the time its extraction takes, short of
 * the call's deadline. Rejects only if the call is aborted.
 */
export async function readMany<T>(
  urls: readonly string[],
  read: Read<T>,
  context: CallContext,
  options: ReadManyOptions<T> = {},
): Promise<ReadOutcome<T>[]> {
  if (context.signal.aborted) throw abortError(context.signal);
  const reserved = Math.min(MAX_RESERVED_MS, (context.deadline - Date.now()) * RESERVED_SHARE);
  const deadline = options.endsAt ?? context.deadline - reserved;
  let wake = (): void => {};
  let timer: NodeJS.Timeout | undefined;
  const attempts = urls.map((url) => startAttempt(url, read, context, () => wake()));
  const checkStragglers = createStragglerCheck(attempts, options);
  try {
    do {
      const change = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const sleepMs = await untilAborted(checkStragglers(), context.signal);
      if (attempts.every(({ outcome }) => outcome)) break;
      clearTimeout(timer);
      timer = setTimeout(wake, Math.max(1, Math.min(sleepMs, deadline - Date.now())));
      await untilAborted(change, context.signal);
    } while (Date.now() < deadline);
  } finally {
    clearTimeout(timer);
    for (const attempt of attempts) attempt.skip();
  }
  return attempts.flatMap(({ outcome }) => outcome ?? []);
}
