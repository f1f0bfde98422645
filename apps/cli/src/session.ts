import { loadEnvironment, Pipeline, type PipelineOptions } from "webfetch";
import { EXIT } from "./exit-codes.js";
import { printNote } from "./terminal/output.js";
import { createProgress } from "./terminal/progress.js";

export interface CommonFlags {
  config?: string;
  dir?: string[];
  offline?: boolean;
  json?: boolean;
}

/** The settings a command runs with: its flags over the environment and the config files. */
export async function optionsFor({ config, dir, offline }: CommonFlags): Promise<PipelineOptions> {
  const { env, notes } = await loadEnvironment({ config });
  for (const note of notes) printNote(note);
  return { env, dirs: dir, offline };
}

/** Runs `work` with a pipeline that shows its progress, and closes it afterwards or on Ctrl-C. */
export async function withPipeline<T>(
  flags: CommonFlags,
  work: (pipeline: Pipeline) => Promise<T>,
): Promise<T> {
  const options = await optionsFor(flags);
  const progress = createProgress();
  // One call is over before threads would be warm.
  const pipeline = new Pipeline({ ...options, threads: 0, onEvent: progress.onEvent });
  let interrupted = false;
  process.once("SIGINT", () => {
    interrupted = true;
    progress.clear();
    void pipeline.close().finally(() => process.exit(EXIT.interrupted));
  });
  try {
    progress.show("Working");
    return await work(pipeline);
  } finally {
    progress.clear();
    // The handler above ends the process; the cancelled call is not worth a message.
    await (interrupted ? new Promise(() => {}) : pipeline.close());
  }
}
