import type Anthropic from "@anthropic-ai/sdk";

export const isBlank = (text: string): boolean => !/[^\s\p{Cc}]/u.test(text);

/** A copy of JSON data with no lone surrogate in it. The API refuses a request that has one. */
export function wellFormed<T>(data: T): T {
  if (typeof data === "string") return data.toWellFormed() as T;
  if (Array.isArray(data)) return data.map(wellFormed) as T;
  if (typeof data !== "object" || !data) return data;
  return Object.fromEntries(Object.entries(data).map(wellFormed)) as T;
}

export function textOf(content: Anthropic.ContentBlock[]): string {
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

export function callsIn(content: Anthropic.ContentBlock[]): Anthropic.ToolUseBlock[] {
  return content.filter((block) => block.type === "tool_use");
}

export function blocksOf(messages: Anthropic.MessageParam[]): Anthropic.ContentBlockParam[] {
  return messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
}

/** Whether a call of a tool that the API itself runs still lacks its result. */
export function awaitsHostedTool(
  blocks: (Anthropic.ContentBlockParam | Anthropic.ContentBlock)[],
): boolean {
  const answered = new Set(blocks.map((block) => "tool_use_id" in block && block.tool_use_id));
  return blocks.some((block) => block.type === "server_tool_use" && !answered.has(block.id));
}

/**
 * A response's content as the API takes it back: whole, but for blank text. It takes no turn that
 * is empty or ends in thinking, and thinking can't be edited out, so of such a turn nothing is left.
 */
export function replayable(content: Anthropic.ContentBlock[]): Anthropic.ContentBlock[] {
  const blocks = content.filter((block) => block.type !== "text" || !isBlank(block.text));
  const last = blocks.at(-1)?.type;
  return last === "thinking" || last === "redacted_thinking" ? [] : wellFormed(blocks);
}
