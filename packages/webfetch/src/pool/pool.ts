import { availableParallelism } from "node:os";
import { createSlots, type PauseClock, WebfetchError } from "@webfetch/core";
import { tell } from "../calls.js";
import type { Settings } from "../settings/resolve.js";
import type { Input, JobName, Output } from "./jobs.js";
import type { TaskOptions, Threads } from "./threads.js";

export interface JobOptions extends TaskOptions {
  /** Of the input, in characters or bytes. */
  size: number;
  pauseClock?: PauseClock;
}

/** More would only wait for the one thread that does the downloads and the cache. */
const MOST_THREADS = 8;
/** About two searches. A program that does no more would lose by starting threads. */
const JOBS_IN_PLACE = 44;
/** Such a job takes a good part of a second. */
const LARGE = 1_000_000;

/** Parses, ranks and packs: in place at first, and on warm threads once that pays. */
export class Pool {
  readonly #settings: Settings;
  readonly #size: number;
  readonly #largeJobs: ReturnType<typeof createSlots>;
  #jobs = 0;
  #threads?: Promise<Threads | undefined>;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#size = settings.threads ?? Math.min(Math.max(2, availableParallelism()), MOST_THREADS);
    this.#largeJobs = createSlots(Math.max(1, this.#size - 1));
    if (settings.longLived) this.#start();
  }

  async run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    { size, pauseClock, ...options }: JobOptions,
  ): Promise<Output<Name>> {
    // The time is ours, and no site is to blame for it.
    const resume = pauseClock?.();
    try {
      if (size > LARGE || ++this.#jobs > JOBS_IN_PLACE) this.#start();
      const threads = await this.#threads;
      if (!threads) return await (await import("./jobs.js")).runJob(name, input);
      // A large job keeps its place while it waits for the one before it, or it would starve.
      const queuedAt = performance.now();
      const work = (): Promise<unknown> => threads.run(name, input, { ...options, queuedAt });
      const { signal = new AbortController().signal } = options;
      // One thread is always left for ordinary pages.
      return (await (size > LARGE ? this.#largeJobs("", signal, work) : work())) as Output<Name>;
    } finally {
      resume?.();
    }
  }

  async close(): Promise<void> {
    const threads = this.#threads;
    this.#threads = Promise.resolve(undefined);
    await (await threads)?.close();
  }

  #start(): void {
    if (this.#size > 0) this.#threads ??= this.#warmThreads();
  }

  /** A bundler may have left the threads' files behind, which must not stop a program. */
  async #warmThreads(): Promise<Threads | undefined> {
    let threads: Threads | undefined;
    try {
      threads = new (await import("./threads.js")).Threads(this.#size);
      await threads.warmUp();
      return threads;
    } catch (error) {
      void threads?.close();
      const message = `Threads did not start, so all work is on one. ${WebfetchError.from(error).message}`;
      return void tell(this.#settings.onEvent, { type: "warning", message });
    }
  }
}
