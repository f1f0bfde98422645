/** Work on the store that a reply need not wait for. None of it rejects. */
export class Background {
  readonly #running = new Set<Promise<unknown>>();
  readonly #isOn: boolean;

  constructor(isOn = false) {
    this.#isOn = isOn;
  }

  /** Resolves at once, or if this is off, when `work` is done. */
  async leave(work: Promise<unknown>): Promise<void> {
    if (!this.#isOn) return void (await work);
    this.#running.add(work);
    void work.finally(() => this.#running.delete(work));
  }

  async flush(): Promise<void> {
    await Promise.all(this.#running);
  }
}
