import { traitsOf } from "./models.js";
import {
  type ApiRequest,
  type Breaches,
  blocksOf,
  isThinking,
  type Schema,
  type Tool,
  withNested,
} from "./wire.js";

const FIELDS = `model max_tokens messages system tools tool_choice thinking stream cache_control
  container diagnostics inference_geo metadata output_config service_tier speed stop_sequences`;
const TOOL_FIELDS = `name type description input_schema input_examples strict cache_control
  allowed_callers defer_loading eager_input_streaming`;
const NOT_STRICT = /^(minimum|maximum|exclusiveM..imum|multipleOf|m..Length|maxItems|nullable)$/;

export function* unknownFields(value: object, known: string): Breaches {
  const names = known.split(/\s+/);
  for (const key of Object.keys(value)) if (!names.includes(key)) yield `unknown field ${key}`;
}

function* thinkingConfig({ model, thinking, max_tokens, tool_choice }: ApiRequest): Breaches {
  const traits = traitsOf(model);
  if (thinking && !traits?.thinking.includes(thinking.type))
    yield `${model} has no ${thinking.type} thinking`;
  const budget = thinking?.budget_tokens ?? 0;
  const enabled = thinking?.type === "enabled";
  if (enabled && (budget < 1024 || budget >= max_tokens)) yield "budget_tokens is out of range";
  const forced = tool_choice?.type === "any" || tool_choice?.type === "tool";
  if (forced && (enabled || !traits?.forcesTools)) yield "tool use can't be forced";
}

function* strictSchema(schema: Schema): Breaches {
  if (schema.type === "object" && schema.additionalProperties !== false)
    yield "strict objects need additionalProperties: false";
  for (const key of Object.keys(schema)) if (NOT_STRICT.test(key)) yield `strict forbids ${key}`;
  if (Number(schema.minItems) > 1) yield "strict forbids minItems above 1";
  if (/\(\?<?[=!]/.test(String(schema.pattern))) yield "strict forbids lookaround";
  if (/^([^#]|#$)/.test(String(schema.$ref ?? ""))) yield "strict forbids this $ref";
  const children = [Object.values(schema.properties ?? {}), schema.items ?? [], schema.anyOf ?? []];
  for (const child of children.flat()) yield* strictSchema(child);
}

function* customTool(tool: Tool): Breaches {
  const { input_schema: schema = {}, input_examples = [] } = tool;
  yield* unknownFields(tool, TOOL_FIELDS);
  if (schema.type !== "object") yield "input_schema must be an object";
  if (schema.anyOf || schema.oneOf || schema.allOf) yield "input_schema can't be a union";
  if (input_examples.some((example) => schema.required?.some((name) => !(name in example))))
    yield "invalid input_examples";
  if (tool.strict) yield* strictSchema(schema);
}

function* toolRules({ tools = [], tool_choice }: ApiRequest): Breaches {
  if (tool_choice && tools.length === 0) yield "tool_choice without tools";
  if (new Set(tools.map(({ name }) => name)).size < tools.length) yield "duplicate tool names";
  if (tools.filter(({ strict }) => strict).length > 20) yield "too many strict tools";
  for (const tool of tools) {
    if (!/^[\w-]{1,128}$/.test(tool.name)) yield `bad tool name ${tool.name}`;
    if ((tool.type ?? "custom") === "custom") yield* customTool(tool);
  }
}

function* caching({ tools = [], system, messages, cache_control }: ApiRequest): Breaches {
  const blocks = [system, ...messages.map(({ content }) => content)].flatMap(blocksOf);
  const markers = [...tools, ...blocks, { cache_control }].flatMap(
    (each) => each.cache_control ?? [],
  );
  const ttls = markers.map(({ ttl }) => ttl ?? "5m");
  if (markers.length > 4) yield "more than 4 cache markers";
  if (/5m.*1h/.test(ttls.join())) yield "a 1h cache marker follows a 5m one";
  if (cache_control && blocks.at(-1)?.cache_control && ttls.at(-1) !== ttls.at(-2))
    yield "the top-level cache TTL differs from the last block's";
  for (const block of blocks) {
    if (isThinking(block) && block.cache_control) yield "cache marker on thinking";
    if (withNested([block]).some((inner) => inner !== block && inner.cache_control))
      yield "cache marker inside a tool result";
  }
}

/** What is wrong with a request, its history aside. */
export function* requestBreaches(request: ApiRequest): Breaches {
  yield* unknownFields(request, FIELDS);
  if (!Number.isInteger(request.max_tokens) || request.max_tokens < 1) yield "bad max_tokens";
  // JSON.stringify escapes a surrogate only if it stands alone.
  if (/(?<!\\)(\\\\)*\\ud[89a-f]/.test(JSON.stringify(request))) yield "lone surrogate";
  yield* thinkingConfig(request);
  yield* toolRules(request);
  yield* caching(request);
}
