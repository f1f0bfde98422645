/** The longest that a steady stream of new connections can hold up a call. */
const LONGEST_HOLD_MS = 250;

/**
 * Node accepts one connection a turn of its event loop, so a crowd gets in only while turns are
 * short. Calls therefore start one a turn, and not while connections are still being accepted.
 */
export class StartGate {
  readonly #waiting: { since: number; start(): void }[] = [];
  #hasAccepted = false;

  connectionAccepted(): void {
    this.#hasAccepted = true;
  }

  pass(): Promise<void> {
    return new Promise((start) => {
      if (this.#waiting.push({ since: performance.now(), start }) === 1) this.#afterThisTurn();
    });
  }

  #afterThisTurn(): void {
    setImmediate(() => {
      const heldMs = performance.now() - (this.#waiting[0]?.since ?? 0);
      if (!this.#hasAccepted || heldMs > LONGEST_HOLD_MS) this.#waiting.shift()?.start();
      this.#hasAccepted = false;
      if (this.#waiting.length > 0) this.#afterThisTurn();
    });
  }
}
