import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import {
  abortError,
  createSlots,
  type ErrorData,
  type PauseClock,
  WebfetchError,
} from "@webfetch/core";
import { decodePage } from "@webfetch/core/page";
import { formatInput } from "../document/format-input.js";
import { inTime, type RawDocument, readDocument } from "../document/read-document.js";
import type { Extractor, PagesJob, Reading } from "../formats/format-row.js";
import { FORMATS } from "../formats/table.js";
import { type ParseJob, parseJob } from "../parse-job.js";

/** Plain data: the worker finds the format by its name in the table, or else in its module. */
export interface WorkerJob extends Omit<RawDocument, "format" | "wanted"> {
  name: string;
  moduleUrl?: string;
  extractor?: Extractor;
  pages?: PagesJob;
  maxUnpackedBytes?: number;
}

export type WorkerReply =
  { reading: Omit<Reading, "page">; page: Uint8Array } | { error: ErrorData };

export interface PoolOptions {
  extractor?: Extractor;
  maxUnpackedBytes?: number;
  /** Runs `parseJob`, perhaps on another thread. By default on this one. */
  parse?(
    job: ParseJob,
    context: { signal: AbortSignal; pauseClock?: PauseClock },
  ): Promise<Reading | undefined>;
}

export interface ExtractPool {
  /** Aborting `signal` stops a worker in the middle of its work. */
  read(document: RawDocument, signal: AbortSignal, pauseClock?: PauseClock): Promise<Reading>;
  close(): Promise<void>;
}

/** At least two, so that one endless document never holds up the next. */
const MAX_WORKERS = Math.min(4, Math.max(2, availableParallelism() - 1));
/** A worker keeps the heap of its largest document until it ends. */
const IDLE_MS = 3000;
const MAX_HEAP_MB = 1536;
/** Of the time that is left, the rest is for the last page, storing and ranking. */
const READING_SHARE = 0.7;

function pagesJob({ wanted }: RawDocument, onlyIfShort: boolean): PagesJob {
  const now = Date.now();
  const left = (wanted?.clock.deadline ?? Number.POSITIVE_INFINITY) - now;
  return { ...wanted?.portion, until: now + left * READING_SHARE, onlyIfShort };
}

function startWorker(): Worker {
  const worker = new Worker(createRequire(import.meta.url).resolve("#extract-worker"), {
    // Flags meant for the host program, such as --input-type, would stop the worker from starting.
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  // The job that is running, if any, hears of it too.
  return worker.on("error", () => {});
}

function workerFailure(cause: unknown): WebfetchError {
  const isOutOfMemory = (cause as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
  if (!isOutOfMemory) return WebfetchError.from(cause);
  return new WebfetchError("too_large", "The document needs too much memory to read.", {
    hint: "Try another source.",
  });
}

async function runJob(worker: Worker, job: WorkerJob, signal: AbortSignal): Promise<WorkerReply> {
  worker.postMessage(job);
  try {
    const [reply] = await once(worker, "message", { signal });
    return reply;
  } catch (error) {
    throw signal.aborted ? abortError(signal) : workerFailure(error);
  }
}

/** Hands ordinary documents to `parse`, and the rest to threads of their own, which start on demand. */
export function createExtractPool(options: PoolOptions): ExtractPool {
  const { extractor, maxUnpackedBytes, parse = parseJob } = options;
  const workers = new Set<Worker>();
  const idle = new Map<Worker, NodeJS.Timeout>();
  const jobs = new Set<AbortController>();
  const withSlot = createSlots(MAX_WORKERS);

  async function retire(worker: Worker): Promise<void> {
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    if (workers.delete(worker)) await worker.terminate();
  }

  function take(): Worker {
    const reused = [...idle.keys()].at(-1);
    const worker = reused ?? startWorker();
    if (!reused) workers.add(worker.once("exit", () => retire(worker)));
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    worker.ref();
    return worker;
  }

  async function readInWorker(job: WorkerJob, signal: AbortSignal): Promise<Reading> {
    if (signal.aborted) throw abortError(signal);
    const worker = take();
    const reply = await runJob(worker, { ...job, maxUnpackedBytes }, signal).catch(
      (error: unknown) => {
        void retire(worker);
        throw error;
      },
    );
    worker.unref();
    idle.set(worker, setTimeout(retire, IDLE_MS, worker).unref());
    if ("error" in reply) throw WebfetchError.fromJSON(reply.error);
    return { ...reply.reading, page: decodePage(reply.page) };
  }

  async function readAnywhere(
    document: RawDocument,
    signal: AbortSignal,
    pauseClock?: PauseClock,
  ): Promise<Reading> {
    const { format, content, labels, picture } = document;
    const input = formatInput(content, labels);
    const isQuick = (): boolean => format.isQuick?.(input, { signal, extractor }) ?? false;
    const { name, moduleUrl } = format;
    if (FORMATS.includes(format) && (format.skim || isQuick())) {
      const reading = await parse({ name, content, labels, extractor }, { signal, pauseClock });
      if (reading) return reading;
    } else if (isQuick()) {
      return inTime(format, signal, (own) =>
        readDocument(format, input, { signal: own, extractor }),
      );
    }
    const job = { name, moduleUrl, content, labels, extractor, picture };
    const inQueue = (queue: "short" | "long"): Promise<Reading> => {
      const work = (own: AbortSignal): Promise<Reading> =>
        readInWorker({ ...job, pages: pagesJob(document, queue === "short") }, own);
      return withSlot(queue, signal, () => inTime(format, signal, work), pauseClock);
    };
    const reading = await inQueue("short");
    // Long documents have workers of their own, so that a short one never waits behind them.
    return reading.isLong ? inQueue("long") : reading;
  }

  async function read(
    document: RawDocument,
    signal: AbortSignal,
    pauseClock?: PauseClock,
  ): Promise<Reading> {
    if (signal.aborted) throw abortError(signal);
    const job = new AbortController();
    const follow = (): void => job.abort(signal.reason);
    signal.addEventListener("abort", follow);
    jobs.add(job);
    try {
      return await readAnywhere(document, job.signal, pauseClock);
    } finally {
      jobs.delete(job);
      signal.removeEventListener("abort", follow);
    }
  }

  return {
    read,
    async close() {
      for (const job of jobs) job.abort();
      await Promise.all([...workers].map(retire));
    },
  };
}
