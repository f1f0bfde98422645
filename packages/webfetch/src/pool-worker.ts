import { type ErrorData, WebfetchError } from "@webfetch/core";
import { type Input, type JobName, runJob } from "./pool/jobs.js";

// A worker's stdout is the process's, which may be carrying a protocol.
globalThis.console = new console.Console(process.stderr);

export type Reply = { output: unknown } | { error: ErrorData };

export default async function work(task: { name: JobName; input: Input<JobName> }): Promise<Reply> {
  try {
    return { output: await runJob(task.name, task.input) };
  } catch (error) {
    return { error: WebfetchError.from(error).toJSON() };
  }
}
