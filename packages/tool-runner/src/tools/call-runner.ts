import { inspect } from "node:util";
import type Anthropic from "@anthropic-ai/sdk";
import { isBlank } from "../content.js";
import { type Deadline, startDeadline } from "../deadline.js";
import type { Limits } from "../limits.js";
import type { RunEvent } from "../types.js";
import { CallCounter } from "./call-counter.js";
import { citationAligner } from "./citations.js";
import { type ResultContent, toResultContent, withNote } from "./result-content.js";
import type { Toolbox } from "./toolbox.js";

interface CallRunnerParts {
  toolbox: Toolbox;
  limits: Limits;
  deadline: Deadline;
  emit(event: RunEvent): void;
}

interface Outcome {
  content: ResultContent;
  is_error?: true;
}

const NOT_RUN: Outcome = { content: "Not run: the run stopped before this call.", is_error: true };
const REPEAT_NOTE = "[This repeats an identical earlier call. Change the input, or go on.]";

function resultOf(
  { id, toolset_name }: Anthropic.ToolUseBlock,
  outcome: Outcome,
): Anthropic.ToolResultBlockParam {
  return {
    type: "tool_result",
    tool_use_id: id,
    ...(toolset_name && { toolset_name }),
    ...outcome,
  };
}

/** Closes a call that will not be run, since the API takes no call without a result. */
export function notRun(toolUse: Anthropic.ToolUseBlock): Anthropic.ToolResultBlockParam {
  return resultOf(toolUse, NOT_RUN);
}

function describe(thrown: unknown): string {
  const message: unknown = typeof thrown === "string" ? thrown : Object(thrown).message;
  if (typeof message === "string" && !isBlank(message)) return message;
  // An error's stack is no business of the model's.
  return `The tool failed: ${thrown instanceof Error ? thrown.name : inspect(thrown)}`;
}

/** Turns each call into a result that the API accepts, whatever its tool does. */
export class CallRunner {
  readonly #parts: CallRunnerParts;
  readonly #counter: CallCounter;
  readonly #alignCitations: (content: ResultContent) => ResultContent;

  constructor(request: Anthropic.MessageCreateParams, parts: CallRunnerParts) {
    this.#parts = parts;
    this.#counter = new CallCounter(parts.limits);
    this.#alignCitations = citationAligner(request);
  }

  /** The results of one turn's calls, in their order. It never rejects. */
  async runAll(calls: Anthropic.ToolUseBlock[]): Promise<Anthropic.ToolResultBlockParam[]> {
    const results = calls.map(notRun);
    const queue = calls.entries();
    const work = async (): Promise<void> => {
      for (const [index, toolUse] of queue) {
        if (!this.#parts.deadline.reached()) results[index] = await this.#run(toolUse);
      }
    };
    const length = Math.min(this.#parts.limits.concurrency, calls.length);
    await Promise.all(Array.from({ length }, work));
    return results;
  }

  async #run(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
    const { emit } = this.#parts;
    // A tool that changes its input must not change the history.
    const toolUse = structuredClone(call);
    const { repeats, refusal } = this.#counter.admit(call);
    emit({ type: "tool_call", toolUse, repeats });
    const start = performance.now();
    const outcome = refusal ? this.#failure(refusal) : await this.#attempt(toolUse);
    if (repeats > 0 && !refusal) outcome.content = withNote(outcome.content, REPEAT_NOTE);
    const result = resultOf(call, outcome);
    emit({ type: "tool_result", toolUse, result, ms: performance.now() - start });
    return result;
  }

  async #attempt(toolUse: Anthropic.ToolUseBlock): Promise<Outcome> {
    const { toolbox, limits, deadline } = this.#parts;
    const own = startDeadline(limits.toolTimeoutMs, [deadline.signal]);
    try {
      const output = await own.race(() => toolbox.call({ toolUse, signal: own.signal }));
      return { content: this.#alignCitations(toResultContent(output, limits.maxResultChars)) };
    } catch (thrown) {
      if (!own.signal.aborted) return this.#failure(describe(thrown));
      const what =
        own.reached() === "timeout"
          ? `timed out after ${limits.toolTimeoutMs} ms`
          : "was cancelled because the run stopped";
      return this.#failure(`The call ${what}. It may have done part of its work.`);
    } finally {
      own.release();
    }
  }

  #failure(message: string): Outcome {
    return { content: toResultContent(message, this.#parts.limits.maxResultChars), is_error: true };
  }
}
