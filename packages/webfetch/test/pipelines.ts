import { onTestFinished } from "vitest";
import { cleanEnv } from "#test-support";
import { Pipeline, type PipelineOptions } from "../src/index.js";

/** A pipeline with its own data folder and only these variables, closed when the test ends. */
export function pipelineWith(env: Record<string, string>, options: PipelineOptions = {}): Pipeline {
  const pipeline = new Pipeline({ env: cleanEnv(env), ...options });
  onTestFinished(() => pipeline.close());
  return pipeline;
}
