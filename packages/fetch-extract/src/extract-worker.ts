import { parentPort } from "node:worker_threads";
import { type Format, WebfetchError } from "@webfetch/core";
import { encodePage } from "@webfetch/core/page";
import { formatInput } from "./document/format-input.js";
import { readDocument } from "./document/read-document.js";
import type { Reading } from "./formats/format-row.js";
import { PICTURE_FORMATS } from "./formats/pictures.js";
import { FORMATS } from "./formats/table.js";
import { readWithPlugin } from "./plugins/guard-format.js";
import type { WorkerJob, WorkerReply } from "./reader/extract-pool.js";

// A worker's stdout is the process's, which may be carrying a protocol.
globalThis.console = new console.Console(process.stderr);

async function read({ name, moduleUrl, content, labels, ...job }: WorkerJob): Promise<Reading> {
  const input = formatInput(content, labels);
  // It never fires: a job is stopped by ending its thread.
  const context = { signal: new AbortController().signal, ...job };
  if (moduleUrl) {
    const load = async (): Promise<Format> => (await import(moduleUrl)).default;
    return { page: await readWithPlugin(name, load, input, context) };
  }
  const format = [...FORMATS, ...PICTURE_FORMATS].find((row) => row.name === name);
  if (!format) throw new Error(`The worker knows no format named ${name}.`);
  return readDocument(format, input, context);
}

parentPort?.on("message", async (job: WorkerJob) => {
  const reply: WorkerReply = await read(job)
    .then(({ page, ...reading }) => ({ reading, page: encodePage(page) }))
    .catch((error: unknown) => ({ error: WebfetchError.from(error).toJSON() }));
  parentPort?.postMessage(reply);
});
