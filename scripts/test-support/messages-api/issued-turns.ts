import { randomUUID } from "node:crypto";
import { traitsOf } from "./models.js";
import {
  type ApiRequest,
  type Block,
  type Breaches,
  blocksOf,
  isThinking,
  type Turn,
} from "./wire.js";

const withoutMarkers = (value: unknown): string =>
  JSON.stringify(value, (key, each) => (key === "cache_control" ? undefined : each));

const prefixOf = ({ system, tools }: ApiRequest, messages: Turn[]): string =>
  withoutMarkers([system, tools, messages]);

const thinkingOf = (blocks: Block[]): string =>
  JSON.stringify(
    blocks.filter(isThinking).map((each) => [each.thinking, each.signature, each.data]),
  );

/** What tells one turn from another: its signatures and the ids of its calls. */
const marksOf = (blocks: Block[]): unknown[] =>
  blocks.flatMap(({ signature, data, id }) => signature ?? data ?? id ?? []);

/** Remembers what the model said, as the real API does by signing it. */
export class IssuedTurns {
  readonly #byMark = new Map<unknown, { prefix: string; thinking: string }>();
  readonly #pauses = new Set<string>();

  /** The content as it is sent, with an id for each call and a signature for each thought. */
  issue(request: ApiRequest, content: Block[], stopReason: string): Block[] {
    const blocks = content.map((block): Block => {
      if (block.type === "thinking") return { ...block, signature: randomUUID() };
      if (block.type === "redacted_thinking") return { ...block, data: randomUUID() };
      return block.type.endsWith("tool_use") ? { id: `toolu_${randomUUID()}`, ...block } : block;
    });
    const prefix = prefixOf(request, request.messages);
    for (const mark of marksOf(blocks))
      this.#byMark.set(mark, { prefix, thinking: thinkingOf(blocks) });
    if (stopReason === "pause_turn" || stopReason === "compaction") this.#pauses.add(prefix);
    return blocks;
  }

  *breaches(request: ApiRequest): Breaches {
    const { messages, model } = request;
    const isPause = this.#pauses.has(prefixOf(request, messages.slice(0, -1)));
    if (messages.at(-1)?.role === "assistant" && !isPause) yield "prefill is not supported";

    const latest = messages.findLastIndex(({ role }) => role === "assistant");
    for (const [index, { content }] of messages.entries()) {
      const blocks = blocksOf(content);
      const thinks = blocks.some(isThinking);
      const issued = marksOf(blocks)
        .map((mark) => this.#byMark.get(mark))
        .find(Boolean);
      if ((thinks || (issued && index === latest)) && issued?.thinking !== thinkingOf(blocks))
        yield "thinking blocks were changed";
      const prefix = prefixOf(request, messages.slice(0, index));
      if (thinks && traitsOf(model)?.checksPrefix && issued?.prefix !== prefix)
        yield "the prefix of a thinking block has changed";
    }
  }
}
