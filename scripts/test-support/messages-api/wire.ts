// The Messages API's shapes, as loosely as a server that has to check them must see them.

export interface Block {
  type: string;
  id?: string;
  name?: string;
  input?: unknown;
  text?: string;
  thinking?: string;
  signature?: string;
  data?: string;
  tool_use_id?: string;
  content?: string | Block[];
  is_error?: boolean;
  citations?: { enabled?: boolean } | object[] | null;
  cache_control?: CacheMarker;
  [field: string]: unknown;
}

export interface CacheMarker {
  type: string;
  ttl?: string;
}

export interface Turn {
  role: string;
  content: string | Block[];
}

export interface Schema {
  type?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  [keyword: string]: unknown;
}

export interface Tool {
  name: string;
  type?: string;
  input_schema?: Schema;
  input_examples?: Record<string, unknown>[];
  strict?: boolean;
  cache_control?: CacheMarker;
}

export interface ApiRequest {
  model: string;
  max_tokens: number;
  messages: Turn[];
  system?: string | Block[];
  tools?: Tool[];
  tool_choice?: { type: string };
  thinking?: { type: string; budget_tokens?: number };
  output_config?: { format?: unknown };
  cache_control?: CacheMarker;
  stream?: boolean;
}

/** Each check yields what it finds wrong, in words. */
export type Breaches = Generator<string>;

export function blocksOf(content: string | Block[] | undefined): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

/** The blocks, each followed by those nested in it. */
export function withNested(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => [
    block,
    ...(Array.isArray(block.content) ? withNested(block.content) : []),
  ]);
}

export const isThinking = ({ type }: Block): boolean => type.endsWith("thinking");

/** Consecutive messages of one role count as one. */
export function mergedTurns(messages: Turn[]): { role: string; blocks: Block[] }[] {
  const turns: { role: string; blocks: Block[] }[] = [];
  for (const { role, content } of messages) {
    if (turns.at(-1)?.role !== role) turns.push({ role, blocks: [] });
    turns.at(-1)?.blocks.push(...blocksOf(content));
  }
  return turns;
}
