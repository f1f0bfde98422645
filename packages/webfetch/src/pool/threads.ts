import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { MessagePort } from "node:worker_threads";
import { abortError, untilAborted, WebfetchError } from "@webfetch/core";
import PQueue from "p-queue";
import { Tinypool } from "tinypool";
import type { Reply } from "../pool-worker.js";
import { received, toSend } from "./exchange.js";
import type { JobName } from "./jobs.js";

export interface TaskOptions {
  signal?: AbortSignal;
  /** One that the input holds, to be handed over. */
  port?: MessagePort;
  /** When the job arrived, by `performance.now()`, if it has waited elsewhere since. */
  queuedAt?: number;
}

/** Two, so that one long job never holds up the next. The others come and go with the load. */
const ALWAYS_WARM = 2;
const BACKLOG_MS = 250;
const SPARE_MS = 60_000;
/** How much later than its arrival a job queues: calls that are nearly done go first, storing last. */
const DELAY_MS: Record<JobName, number> = {
  warmUp: -60_000,
  rank: -5000,
  looksAnswered: -5000,
  parse: 0,
  pack: 1000,
};
/** A new thread takes about this long to warm up, so a job that is no longer wanted may run on as long. */
const ABANDONED_MS = 1000;
const HEAP = { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 24 };

/** Warm worker threads behind one queue. */
export class Threads {
  readonly #most: number;
  readonly #least: number;
  readonly #queue: PQueue;
  readonly #pool: Tinypool;
  #backlogAt = Number.NEGATIVE_INFINITY;

  constructor(most: number) {
    this.#most = most;
    this.#least = Math.min(most, ALWAYS_WARM);
    this.#queue = new PQueue({ concurrency: this.#least });
    this.#pool = new Tinypool({
      filename: pathToFileURL(createRequire(import.meta.url).resolve("#pool-worker")).href,
      minThreads: this.#least,
      maxThreads: most,
      idleTimeout: SPARE_MS,
      // Flags meant for the host program, such as --input-type, would stop a worker from starting.
      execArgv: [],
      // A thread that sleeps in Atomics.wait collects no garbage.
      useAtomics: false,
      resourceLimits: HEAP,
    });
    // The job that is running, if any, hears of it too.
    this.#pool.on("error", () => {});
  }

  /** Rejects if threads can't run here. */
  async warmUp(): Promise<void> {
    await Promise.all(Array.from({ length: this.#least }, () => this.run("warmUp", undefined, {})));
  }

  run(name: JobName, input: unknown, options: TaskOptions): Promise<unknown> {
    const { signal = new AbortController().signal, queuedAt = performance.now() } = options;
    // The queue is not told of the signal: a job keeps its place until its thread is free again.
    const work = this.#queue.add(
      async () => {
        this.#resize(queuedAt + Math.max(0, DELAY_MS[name]));
        if (signal.aborted) throw abortError(signal);
        const { message, buffers } = toSend(input);
        const handedOver = options.port ? [options.port, ...buffers] : buffers;
        return this.#perform({ name, input: message }, signal, handedOver);
      },
      { priority: -(queuedAt + DELAY_MS[name]) },
    );
    return untilAborted(work, signal);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #resize(dueAt: number): void {
    const now = performance.now();
    if (now - dueAt > BACKLOG_MS) this.#backlogAt = now;
    const wanted = now - this.#backlogAt < SPARE_MS ? this.#most : this.#least;
    if (wanted !== this.#queue.concurrency) this.#queue.concurrency = wanted;
  }

  async #perform(
    task: object,
    signal: AbortSignal,
    transferList: (MessagePort | ArrayBuffer)[],
  ): Promise<unknown> {
    const stop = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const abandon = (): void => {
      timer = setTimeout(() => stop.abort(), ABANDONED_MS);
    };
    signal.addEventListener("abort", abandon);
    let reply: Reply;
    try {
      reply = await this.#pool.run(task, { signal: stop.signal, transferList });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new WebfetchError("too_large", "The pages need too much memory.", {
        hint: "Try another source.",
      });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abandon);
    }
    if ("error" in reply) throw WebfetchError.fromJSON(reply.error);
    return received(reply.output);
  }
}
