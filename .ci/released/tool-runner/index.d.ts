import Anthropic from "@anthropic-ai/sdk";
import { StandardSchemaV1 } from "@standard-schema/spec";
interface ToolContext {
    signal: AbortSignal;
    toolUse: Anthropic.ToolUseBlock;
}
interface RunnableTool<Input = unknown> extends Omit<Anthropic.Tool, "input_schema"> {
    input_schema: StandardSchemaV1<unknown, Input> | Anthropic.Tool.InputSchema;
    run(input: Input, context: ToolContext): unknown;
}
declare function defineTool<Input = Record<string, unknown>>(tool: RunnableTool<Input>): RunnableTool<Input>;
interface MessagesClient {
    messages: Pick<Anthropic["messages"], "create" | "stream">;
}
interface RunOptions {
    execute?: (toolUse: Anthropic.ToolUseBlock, context: ToolContext) => unknown;
    tools?: readonly RunnableTool[];
    maxIterations?: number;
    finalAnswer?: boolean;
    maxTotalTokens?: number;
    timeoutMs?: number;
    toolTimeoutMs?: number;
    concurrency?: number;
    maxCallsPerTool?: number | Readonly<Record<string, number>>;
    maxRepeats?: number;
    maxResultChars?: number;
    signal?: AbortSignal;
    requestOptions?: Anthropic.RequestOptions;
    onEvent?: (event: RunEvent) => void;
}
type RunEvent = {
    type: "stream";
    event: Anthropic.MessageStreamEvent;
} | {
    type: "text";
    text: string;
} | {
    type: "turn";
    turn: number;
    message: Anthropic.Message;
} | {
    type: "tool_call";
    toolUse: Anthropic.ToolUseBlock;
    repeats: number;
} | {
    type: "tool_result";
    toolUse: Anthropic.ToolUseBlock;
    result: Anthropic.ToolResultBlockParam;
    ms: number;
};
interface RunUsage {
    input_tokens: number;
    output_tokens: number;
    cache_creation_input_tokens: number;
    cache_read_input_tokens: number;
}
type StoppedBy = "max_iterations" | "max_total_tokens" | "timeout" | "aborted" | Exclude<Anthropic.StopReason, "tool_use" | "pause_turn"> | (string & {});
interface RunProgress {
    messages: Anthropic.MessageParam[];
    usage: RunUsage;
}
interface RunResult extends RunProgress {
    message: Anthropic.Message | undefined;
    text: string;
    stoppedBy: StoppedBy;
}
declare function isRunError(error: unknown): error is Error & RunProgress;
declare function runTools(client: MessagesClient, request: Anthropic.MessageCreateParams, options?: RunOptions): Promise<RunResult>;
export { type RunEvent, type RunOptions, type RunResult, type RunUsage, type RunnableTool, type StoppedBy, type ToolContext, defineTool, isRunError, runTools };
