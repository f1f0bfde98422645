import { unknownFields } from "./request-rules.js";
import {
  type ApiRequest,
  type Block,
  type Breaches,
  blocksOf,
  isThinking,
  mergedTurns,
  withNested,
} from "./wire.js";

const BLOCK_FIELDS: Record<string, string> = {
  text: "type text citations cache_control",
  thinking: "type thinking signature",
  redacted_thinking: "type data",
  tool_use: "type id name input caller toolset_name cache_control",
  tool_result: "type tool_use_id content is_error status toolset_name cache_control",
  search_result: "type source title content citations cache_control",
};
const RESULT_BLOCKS = /^(text|image|document|search_result|tool_reference|browser_state)$/;

const ofType = (blocks: Block[], type: string): Block[] =>
  blocks.filter((each) => each.type === type);

function* toolResult(block: Block): Breaches {
  const inner = blocksOf(block.content);
  if (inner.some(({ type }) => !RESULT_BLOCKS.test(type))) yield "unknown block in a tool result";
  if (block.is_error !== undefined && block.status) yield "is_error with status";
  if (block.is_error && !block.content?.length) yield "is_error with no content";
  if (block.is_error && ofType(inner, "text").length < inner.length) yield "is_error with non-text";
  const results = ofType(inner, "search_result").length;
  if (results > 0 && results < inner.length) yield "search_result mixed with other blocks";
}

function* blockRules(role: string, block: Block): Breaches {
  const fields = BLOCK_FIELDS[block.type];
  if (fields) yield* unknownFields(block, fields);
  if (block.type === "text" && !block.text?.trim()) yield "blank text block";
  if (block.type === "text" && role === "user" && block.citations) yield "citations on user text";
  if (block.type === "tool_result") yield* toolResult(block);
  if (block.type !== "search_result") return;
  const inner = blocksOf(block.content);
  if (role !== "user") yield "search_result in an assistant turn";
  if (inner.length === 0 || ofType(inner, "text").length < inner.length)
    yield "search_result needs text blocks";
}

function* pairing({ messages }: ApiRequest): Breaches {
  const seen = new Set<unknown>();
  const hosted = new Set<unknown>();
  let open: unknown[] = [];
  for (const { role, blocks } of mergedTurns(messages)) {
    const answered = ofType(blocks, "tool_result").map((block) => block.tool_use_id);
    if (open.some((id) => !answered.includes(id))) yield "tool_use without a tool_result";
    if (answered.some((id) => !open.includes(id))) yield "tool_result without a tool_use";
    if (new Set(answered).size < answered.length) yield "two results for one call";
    if (blocks.slice(0, answered.length).some(({ type }) => type !== "tool_result"))
      yield "a block precedes a tool_result";
    if (role === "user" && hosted.size > 0 && answered.length < blocks.length)
      yield "only results may be sent while a hosted call is unresolved";
    open = ofType(blocks, "tool_use").map(({ id }) => id);
    for (const id of open) {
      if (seen.has(id)) yield "duplicate tool_use id";
      seen.add(id);
    }
    for (const block of blocks) {
      if (block.type === "server_tool_use") hosted.add(block.id);
      else hosted.delete(block.tool_use_id);
    }
  }
  if (open.length > 0) yield "tool_use without a tool_result";
}

function* citations({ messages, tools = [], output_config }: ApiRequest): Breaches {
  const blocks = withNested(messages.flatMap(({ content }) => blocksOf(content)));
  const settings = new Set(
    ofType(blocks, "search_result").map((block) => Object(block.citations).enabled === true),
  );
  if (settings.size > 1) yield "citations must be on for all search results or for none";
  if (settings.has(false) && tools.some(({ type }) => type?.startsWith("web_search_")))
    yield "citations must be on beside hosted web search";
  if (settings.has(true) && output_config?.format) yield "citations with an output format";
}

/** What is wrong with the history, as far as it shows without knowing what the model said. */
export function* historyBreaches(request: ApiRequest): Breaches {
  if (request.messages.length === 0) yield "no messages";
  for (const message of request.messages) {
    const blocks = blocksOf(message.content);
    yield* unknownFields(message, "role content");
    if (blocks.length === 0) yield "empty message";
    if (blocks.slice(-1).some(isThinking)) yield "a turn ends in thinking";
    for (const block of withNested(blocks)) yield* blockRules(message.role, block);
  }
  yield* pairing(request);
  yield* citations(request);
}
