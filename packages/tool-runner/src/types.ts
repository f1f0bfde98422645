import type Anthropic from "@anthropic-ai/sdk";
import type { RunnableTool, ToolContext } from "./tools/define-tool.js";

/** An `Anthropic` client, or anything with the same two methods. */
export interface MessagesClient {
  messages: Pick<Anthropic["messages"], "create" | "stream">;
}

export interface RunOptions {
  /** Runs any call that `tools` does not. Returns a string, content blocks or any JSON value. */
  execute?: (toolUse: Anthropic.ToolUseBlock, context: ToolContext) => unknown;
  /** Added to the request's tools. Their input is checked before they run. */
  tools?: readonly RunnableTool[];
  /** At most this many tool rounds, and one request more. Default 10. */
  maxIterations?: number;
  /** Forbid tools in the last request allowed, so that the run ends in an answer. Default true. */
  finalAnswer?: boolean;
  /** No request is made once input, cached and output tokens add up to this. Default: no limit. */
  maxTotalTokens?: number;
  /** For the whole run. Default: no limit. */
  timeoutMs?: number;
  /** For each tool call. Default two minutes. */
  toolTimeoutMs?: number;
  /** How many calls of one turn run at once. Default 4. */
  concurrency?: number;
  /** One limit for each tool, or limits by tool name. Default: no limit. */
  maxCallsPerTool?: number | Readonly<Record<string, number>>;
  /** How often a call may be repeated with the same input. Default: no limit, but the model is told. */
  maxRepeats?: number;
  /** The text of a result is cut to this many characters. Default 100,000. */
  maxResultChars?: number;
  /** Stops the request and the tools in flight. The run then resolves, with `stoppedBy: "aborted"`. */
  signal?: AbortSignal;
  /** Passed to every API call. */
  requestOptions?: Anthropic.RequestOptions;
  onEvent?: (event: RunEvent) => void;
}

export type RunEvent =
  /** With `stream: true` in the request: every event of the API, and each piece of text. */
  | { type: "stream"; event: Anthropic.MessageStreamEvent }
  | { type: "text"; text: string }
  /** A response is complete. `turn` counts from 1. */
  | { type: "turn"; turn: number; message: Anthropic.Message }
  /** `repeats` is how many identical calls came before. */
  | { type: "tool_call"; toolUse: Anthropic.ToolUseBlock; repeats: number }
  | {
      type: "tool_result";
      toolUse: Anthropic.ToolUseBlock;
      result: Anthropic.ToolResultBlockParam;
      ms: number;
    };

/** Summed over all responses. */
export interface RunUsage {
  input_tokens: number;
  output_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
}

/** One of the run's own bounds, or the API's stop reason, which may be newer than this list. */
export type StoppedBy =
  | "max_iterations"
  | "max_total_tokens"
  | "timeout"
  | "aborted"
  | Exclude<Anthropic.StopReason, "tool_use" | "pause_turn">
  | (string & {});

export interface RunProgress {
  /** The request's messages and all that followed. Always valid to resume from. */
  messages: Anthropic.MessageParam[];
  usage: RunUsage;
}

export interface RunResult extends RunProgress {
  /** The last response, unchanged. Absent only if the run was stopped before the first. */
  message: Anthropic.Message | undefined;
  /** The text of the last turn. Empty after a refusal. */
  text: string;
  stoppedBy: StoppedBy;
}
