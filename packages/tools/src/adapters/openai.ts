import { callTool, type ToolOptions, textOf } from "../call-tool.js";
import { FETCH_URL_TOOL, type ToolDefinition, WEB_SEARCH_TOOL } from "../definitions.js";

// The types here are the parts of OpenAI's that we use, so that its package need not be installed.

export interface OpenAIToolOptions {
  /** Publish schemas that OpenAI's strict mode accepts. The model then spells out every argument. */
  strict?: boolean;
}

interface FunctionDefinition {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  strict: boolean;
}

export interface OpenAIChatTool {
  type: "function";
  function: FunctionDefinition;
}

export interface OpenAIResponsesTool extends FunctionDefinition {
  type: "function";
}

export interface OpenAIChatMessage {
  tool_calls?: readonly { id: string; function?: { name: string; arguments: string } }[] | null;
}

export interface OpenAIChatResult {
  role: "tool";
  tool_call_id: string;
  content: string;
}

export interface OpenAIResponse {
  output: readonly { type: string }[];
}

interface FunctionCall {
  type: "function_call";
  call_id: string;
  name: string;
  arguments: string;
}

export interface OpenAIResponsesResult {
  type: "function_call_output";
  call_id: string;
  output: string;
}

const TOOLS = [WEB_SEARCH_TOOL, FETCH_URL_TOOL];

const isOurs = (name: string): boolean => TOOLS.some((tool) => tool.name === name);

/** Strict mode has no optional properties: one that may be left out may be null instead. */
function strictSchema({
  properties,
  required,
}: ToolDefinition["input_schema"]): Record<string, unknown> {
  const entries = Object.entries(properties).map(([name, property]) => {
    if (required.includes(name)) return [name, property];
    const choices = property.enum && { enum: [...property.enum, null] };
    return [name, { ...property, type: [property.type, "null"], ...choices }];
  });
  return {
    type: "object",
    properties: Object.fromEntries(entries),
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

function functions({ strict = false }: OpenAIToolOptions): FunctionDefinition[] {
  return TOOLS.map(({ name, description, input_schema }) => ({
    name,
    description,
    parameters: strict ? strictSchema(input_schema) : structuredClone(input_schema),
    strict,
  }));
}

/** Both tools, for the `tools` of a Chat Completions request. */
export function openAIChatTools(options: OpenAIToolOptions = {}): OpenAIChatTool[] {
  return functions(options).map((definition) => ({ type: "function", function: definition }));
}

/** Both tools, for the `tools` of a Responses request. */
export function openAIResponsesTools(options: OpenAIToolOptions = {}): OpenAIResponsesTool[] {
  return functions(options).map((definition) => ({ type: "function", ...definition }));
}

/** A `tool` message for each call of our tools in `message`. Other calls are left to the caller. */
export function answerOpenAIChat(
  message: OpenAIChatMessage,
  options: ToolOptions,
): Promise<OpenAIChatResult[]> {
  const calls = (message.tool_calls ?? []).flatMap(({ id, function: call }) =>
    call && isOurs(call.name) ? { id, ...call } : [],
  );
  return Promise.all(
    calls.map(async (call) => {
      const text = textOf(await callTool(call.name, call.arguments, options));
      return { role: "tool", tool_call_id: call.id, content: text };
    }),
  );
}

/** An input item for each call of our tools in `response`. Other calls are left to the caller. */
export function answerOpenAIResponse(
  response: OpenAIResponse,
  options: ToolOptions,
): Promise<OpenAIResponsesResult[]> {
  const calls = response.output
    .filter((item): item is FunctionCall => item.type === "function_call")
    .filter(({ name }) => isOurs(name));
  return Promise.all(
    calls.map(async (call) => {
      const text = textOf(await callTool(call.name, call.arguments, options));
      return { type: "function_call_output", call_id: call.call_id, output: text };
    }),
  );
}
