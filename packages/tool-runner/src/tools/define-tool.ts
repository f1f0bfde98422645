import type Anthropic from "@anthropic-ai/sdk";
import type { StandardSchemaV1 } from "@standard-schema/spec";

export interface ToolContext {
  /** Fires when the call's time is up or the run is stopped. */
  signal: AbortSignal;
  toolUse: Anthropic.ToolUseBlock;
}

/** A tool's definition as the API takes it, with the code that runs it. */
export interface RunnableTool<Input = unknown> extends Omit<Anthropic.Tool, "input_schema"> {
  /** A JSON Schema, or a Standard Schema such as Zod's. */
  input_schema: StandardSchemaV1<unknown, Input> | Anthropic.Tool.InputSchema;
  /** Returns a string, content blocks or any JSON value. What it throws, the model reads. */
  run(input: Input, context: ToolContext): unknown;
}

/** Returns `tool`, with the input of its `run` typed from its schema. */
export function defineTool<Input = Record<string, unknown>>(
  tool: RunnableTool<Input>,
): RunnableTool<Input> {
  return tool;
}
