/** Lets a number of calls run at once and a number wait, in order of arrival. */
export class CallQueue {
  readonly #maxRunning: number;
  readonly #maxWaiting: number;
  readonly #waiting = new Set<() => void>();
  #running = 0;

  constructor(maxRunning: number, maxWaiting: number) {
    this.#maxRunning = maxRunning;
    this.#maxWaiting = maxWaiting;
  }

  get running(): number {
    return this.#running;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  /** Resolves to false, without running `call`, if there is no room or `signal` ends the wait. */
  async run(signal: AbortSignal, call: () => Promise<void>): Promise<boolean> {
    if (!(await this.#turn(signal))) return false;
    try {
      await call();
      return true;
    } finally {
      // The place goes straight to the next in line, so that no newcomer can take it.
      const [next] = this.#waiting;
      if (next) next();
      else this.#running--;
    }
  }

  async #turn(signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return false;
    if (this.#running < this.#maxRunning) {
      this.#running++;
      return true;
    }
    if (this.#waiting.size >= this.#maxWaiting) return false;
    return new Promise((resolve) => {
      const leave = (admitted: boolean): void => {
        this.#waiting.delete(admit);
        signal.removeEventListener("abort", giveUp);
        resolve(admitted);
      };
      const admit = (): void => leave(true);
      const giveUp = (): void => leave(false);
      this.#waiting.add(admit);
      signal.addEventListener("abort", giveUp);
    });
  }
}
