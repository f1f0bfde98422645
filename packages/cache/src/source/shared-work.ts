import { setMaxListeners } from "node:events";
import { abortError, type CallContext, untilAborted } from "@webfetch/core";

interface Job<T> {
  result: Promise<T>;
  callers: Set<CallContext>;
  controller: AbortController;
  queueing: Queueing;
}

/** Keeps each caller's clock paused while the work waits in a queue, however late it joined. */
class Queueing {
  readonly #callers: Set<CallContext>;
  readonly #paused = new Map<CallContext, (() => void) | undefined>();
  #waits = 0;

  constructor(callers: Set<CallContext>) {
    this.#callers = callers;
  }

  pause(): () => void {
    this.#waits++;
    this.pauseNewCallers();
    return () => {
      if (--this.#waits > 0) return;
      for (const resume of this.#paused.values()) resume?.();
      this.#paused.clear();
    };
  }

  pauseNewCallers(): void {
    if (this.#waits === 0) return;
    for (const caller of this.#callers) {
      if (!this.#paused.has(caller)) this.#paused.set(caller, caller.pauseClock?.());
    }
  }
}

/** Lets concurrent calls in one process share one piece of work, which ends with its last caller. */
export class SharedWork<T> {
  readonly #jobs = new Map<string, Job<T>>();

  /** With `anew` the work starts even if it is under way, and later callers join the newer one. */
  async run(
    key: string,
    { anew }: { anew: boolean },
    context: CallContext,
    work: (context: CallContext) => Promise<T>,
  ): Promise<T> {
    if (context.signal.aborted) throw abortError(context.signal);
    // A copy, so that two calls with one context count as two callers.
    const caller = { ...context };
    const job = (anew ? undefined : this.#jobs.get(key)) ?? this.#start(key, caller, work);
    job.callers.add(caller);
    job.queueing.pauseNewCallers();
    try {
      return await untilAborted(job.result, context.signal);
    } finally {
      job.callers.delete(caller);
      if (job.callers.size === 0) {
        this.#forget(key, job);
        if (context.signal.aborted) job.controller.abort(abortError(context.signal));
      }
    }
  }

  #start(key: string, first: CallContext, work: (context: CallContext) => Promise<T>): Job<T> {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    const callers = new Set([first]);
    const queueing = new Queueing(callers);
    const result = work({
      signal: controller.signal,
      get deadline(): number {
        return [...callers].reduce((latest, { deadline }) => Math.max(latest, deadline), 0);
      },
      emit: (event) => {
        for (const caller of callers) caller.emit(event);
      },
      pauseClock: () => queueing.pause(),
    }).finally(() => this.#forget(key, job));
    const job: Job<T> = { result, callers, controller, queueing };
    this.#jobs.set(key, job);
    return job;
  }

  #forget(key: string, job: Job<T>): void {
    if (this.#jobs.get(key) === job) this.#jobs.delete(key);
  }
}
