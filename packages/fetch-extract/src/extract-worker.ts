import { parentPort } from "node:worker_threads";
import { WebfetchError } from "@webfetch/core";
import { readDocument, type Source } from "./document/read-document.js";
import type { WorkerReply } from "./reader/extract-pool.js";

// A worker's stdout is the process's, which may be carrying a protocol.
globalThis.console = new console.Console(process.stderr);

parentPort?.on("message", async (source: Source) => {
  const reply: WorkerReply = await readDocument(source).then(
    (reading) => ({ reading }),
    (error: unknown) => ({ error: WebfetchError.from(error).toJSON() }),
  );
  parentPort?.postMessage(reply);
});
