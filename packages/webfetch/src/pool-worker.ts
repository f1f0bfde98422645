import { type ErrorData, WebfetchError } from "@webfetch/core";
import { received, toSend } from "./pool/exchange.js";
import { type Input, type JobName, runJob } from "./pool/jobs.js";

// A worker's stdout is the process's, which may be carrying a protocol.
globalThis.console = new console.Console(process.stderr);

export type Reply = { output: unknown } | { error: ErrorData };

export default async function work(task: { name: JobName; input: unknown }): Promise<Reply> {
  try {
    return {
      output: toSend(await runJob(task.name, received(task.input) as Input<JobName>)).message,
    };
  } catch (error) {
    return { error: WebfetchError.from(error).toJSON() };
  }
}
