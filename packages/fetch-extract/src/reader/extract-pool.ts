import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { abortError, createSlots, type ErrorData, WebfetchError } from "@webfetch/core";
import { type Reading, readDocument, type Source } from "../document/read-document.js";
import { readShownHtml } from "../html/read-html.js";
import { markupLength } from "../html/tree/tokenize.js";

export type WorkerReply = { reading: Reading } | { error: ErrorData };

export interface ExtractPool {
  /** Aborting `signal` stops a worker in the middle of its work. */
  read(source: Source, signal: AbortSignal): Promise<Reading>;
  close(): Promise<void>;
}

/** In characters. Below these a document takes less time than starting a worker would. */
const MAIN_THREAD_LIMITS = { html: 1_500_000, markdown: 400_000, text: 4_000_000 };
/** Longer HTML is mostly scripts, styles and drawings, which are skipped unread. */
const MAX_SKIMMED_HTML = 6_000_000;
/** At least two, so that one endless document never holds up the next. */
const MAX_WORKERS = Math.min(4, Math.max(2, availableParallelism() - 1));
/** A worker keeps the heap of its largest document until it ends. */
const IDLE_MS = 3000;
const MAX_HEAP_MB = 1536;

/** The document's reading, if it can be had without holding up this thread. */
async function readInPlace(source: Source): Promise<Reading | undefined> {
  if (source.format === "pdf") return undefined;
  if (source.format === "html" && source.extractor === "readability") return undefined;
  const { format, text, url } = source;
  if (text.length <= MAIN_THREAD_LIMITS[format]) return readDocument(source);
  const isSparse =
    format === "html" &&
    text.length <= MAX_SKIMMED_HTML &&
    markupLength(text) <= MAIN_THREAD_LIMITS.html;
  return isSparse ? readShownHtml(text, { url }) : undefined;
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

async function runJob(worker: Worker, source: Source, signal: AbortSignal): Promise<WorkerReply> {
  worker.postMessage(source);
  try {
    const [reply] = await once(worker, "message", { signal });
    return reply;
  } catch (error) {
    throw signal.aborted ? abortError(signal) : workerFailure(error);
  }
}

/** Reads small documents in place and the rest in worker threads, which start on demand. */
export function createExtractPool(): ExtractPool {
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
    const rested = [...idle.keys()].at(-1);
    const worker = rested ?? startWorker();
    if (!rested) workers.add(worker.once("exit", () => retire(worker)));
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    worker.ref();
    return worker;
  }

  async function readInWorker(source: Source, signal: AbortSignal): Promise<Reading> {
    if (signal.aborted) throw abortError(signal);
    const worker = take();
    const reply = await runJob(worker, source, signal).catch((error: unknown) => {
      void retire(worker);
      throw error;
    });
    worker.unref();
    idle.set(worker, setTimeout(retire, IDLE_MS, worker).unref());
    if ("error" in reply) throw WebfetchError.fromJSON(reply.error);
    return reply.reading;
  }

  async function read(source: Source, signal: AbortSignal): Promise<Reading> {
    if (signal.aborted) throw abortError(signal);
    const job = new AbortController();
    const follow = (): void => job.abort(signal.reason);
    signal.addEventListener("abort", follow);
    jobs.add(job);
    try {
      return (
        (await readInPlace(source)) ??
        (await withSlot("workers", job.signal, () => readInWorker(source, job.signal)))
      );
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
