import { performance } from "node:perf_hooks";

const TICK_MS = 100;
/** A longer gap between ticks means that this process stood still. */
const LONGEST_STEP_MS = 250;
const STALL_MS = 1000;

const idleTime = (): number => performance.eventLoopUtilization().idle;

/**
 * Measures how long others keep us waiting. It stands still while this thread is busy, while the
 * process is suspended or starved, and while it is paused for one of our own queues.
 */
export class WaitClock {
  readonly #timer: NodeJS.Timeout;
  #last = { idle: idleTime(), now: performance.now() };
  #ms = 0;
  #pauses = 0;
  #stalled = false;

  /** It keeps the process alive until `stop`, as a timeout would. */
  constructor(onTick?: () => void) {
    this.#timer = setInterval(() => {
      this.#advance();
      onTick?.();
    }, TICK_MS);
  }

  get ms(): number {
    this.#advance();
    return this.#ms;
  }

  /** This process stood still for long enough that a server may have given up on it. */
  get stalled(): boolean {
    this.#advance();
    return this.#stalled;
  }

  /** Stops this clock and the `parent`'s, until the returned function is called. */
  pause(parent?: { pauseClock?: PauseClock }): () => void {
    const resumeParent = parent?.pauseClock?.();
    this.#advance();
    this.#pauses++;
    return () => {
      this.#advance();
      this.#pauses--;
      resumeParent?.();
    };
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #advance(): void {
    const [idle, now] = [idleTime(), performance.now()];
    if (this.#pauses === 0) this.#ms += Math.min(idle - this.#last.idle, LONGEST_STEP_MS);
    this.#stalled ||= now - this.#last.now > STALL_MS;
    this.#last = { idle, now };
  }
}

/** Stops the clocks that time a page, until the returned function is called, once. */
export type PauseClock = () => () => void;
