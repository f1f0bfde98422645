import { Refusal } from "./refusal.js";

interface Limits {
  concurrency: number;
  queue: number;
  /** The deadline of a call, which counts from its arrival. */
  callTimeoutMs: number;
}

interface Waiter {
  arrivedAt: number;
  settle(isAdmitted: boolean): void;
}

/**
 * Of the deadline: the longest wait to expect at arrival, and the longest there may be. The gap
 * spares most calls a refusal after waiting.
 */
const WAIT = { expected: 0.35, longest: 0.5 };
/** Of the deadline: what a call is taken to need until one has been timed. */
const FIRST_GUESS = 0.05;
/** A call is let in only if this many usual calls would fit in the time that it has left. */
const MARGIN = 2;
/** How far one call's time moves the estimate. */
const LEARNING_RATE = 0.15;

/** Runs so many calls at once, lets those wait that can still finish in time, and refuses the rest. */
export class Admission {
  readonly #limits: Limits;
  #waiters: Waiter[] = [];
  #running = 0;
  #usualMs: number;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#usualMs = limits.callTimeoutMs * FIRST_GUESS;
  }

  get load(): { running: number; waiting: number } {
    return { running: this.#running, waiting: this.#waiters.length };
  }

  /** `client` ends only the wait: a call that has begun keeps its place until it has stopped. */
  async run(client: AbortSignal, call: () => Promise<void>): Promise<void> {
    if (this.#running < this.#limits.concurrency) this.#running++;
    else if (!(await this.#turn(client)))
      throw new Refusal(429, "The server is busy. Try again shortly.", { "retry-after": "1" });
    const started = performance.now();
    try {
      await call();
    } finally {
      const ms = Math.min(performance.now() - started, this.#limits.callTimeoutMs);
      this.#usualMs += (ms - this.#usualMs) * LEARNING_RATE;
      this.#passOn();
    }
  }

  #isInTime(arrivedAt: number, callsAhead: number, share: number): boolean {
    const { callTimeoutMs, concurrency } = this.#limits;
    const waitMs = (this.#usualMs * (callsAhead + 1)) / concurrency;
    const longest = Math.min(callTimeoutMs * share, callTimeoutMs - MARGIN * this.#usualMs);
    return performance.now() - arrivedAt + waitMs <= longest;
  }

  async #turn(client: AbortSignal): Promise<boolean> {
    const [arrivedAt, ahead] = [performance.now(), this.#waiters.length];
    if (ahead >= this.#limits.queue || !this.#isInTime(arrivedAt, ahead, WAIT.expected))
      return false;
    return new Promise((resolve) => {
      const giveUp = (): void => waiter.settle(false);
      const timer = setTimeout(giveUp, this.#limits.callTimeoutMs * WAIT.longest);
      const waiter: Waiter = {
        arrivedAt,
        settle: (isAdmitted) => {
          clearTimeout(timer);
          client.removeEventListener("abort", giveUp);
          this.#waiters = this.#waiters.filter((each) => each !== waiter);
          resolve(isAdmitted);
        },
      };
      client.addEventListener("abort", giveUp);
      this.#waiters.push(waiter);
    });
  }

  /** Hands a place on, and tells those who will now be too late without keeping them waiting. */
  #passOn(): void {
    const [next, ...others] = this.#waiters;
    if (next) next.settle(true);
    else this.#running--;
    let ahead = 0;
    for (const waiter of others) {
      if (this.#isInTime(waiter.arrivedAt, ahead, WAIT.longest)) ahead++;
      else waiter.settle(false);
    }
  }
}
