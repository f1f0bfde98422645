/** Writes that their callers do not wait for. Those to one key happen in order. */
export class PendingWrites<T> {
  readonly #latest = new Map<string, { value?: T; done: Promise<void> }>();

  /** `value` is what a read of `key` finds meanwhile. `write` must not reject. */
  add(key: string, value: T | undefined, write: () => Promise<void>): Promise<void> {
    const earlier = this.#latest.get(key)?.done;
    const done = (earlier ? earlier.then(write) : write()).finally(() => {
      if (this.#latest.get(key)?.done === done) this.#latest.delete(key);
    });
    this.#latest.set(key, { value, done });
    return done;
  }

  get(key: string): T | undefined {
    return this.#latest.get(key)?.value;
  }
}
