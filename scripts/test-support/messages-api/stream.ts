import type { Block } from "./wire.js";

export interface ApiMessage {
  content: Block[];
  stop_reason: string;
  stop_details: unknown;
  usage: Record<string, number | null>;
  [field: string]: unknown;
}

const halves = (text = ""): string[] => {
  const characters = [...text];
  return [characters.splice(0, characters.length / 2).join(""), characters.join("")];
};

/** How a block opens, and the deltas that complete it. */
function piecesOf(block: Block, isCutOff: boolean): [Block, object[]] {
  if (block.type === "text") {
    const citations = Array.isArray(block.citations) ? block.citations : [];
    return [
      { type: "text", text: "" },
      [
        ...citations.map((citation) => ({ type: "citations_delta", citation })),
        ...halves(block.text).map((text) => ({ type: "text_delta", text })),
      ],
    ];
  }
  if (block.type === "thinking") {
    const deltas = halves(block.thinking).map((thinking) => ({ type: "thinking_delta", thinking }));
    const signature = { type: "signature_delta", signature: block.signature };
    return [{ ...block, thinking: "", signature: "" }, [...deltas, signature]];
  }
  if (!block.type.endsWith("tool_use")) return [block, []];
  const json = JSON.stringify(block.input).slice(0, isCutOff ? -1 : undefined);
  const deltas = halves(json).map((partial_json) => ({ type: "input_json_delta", partial_json }));
  return [{ ...block, input: {} }, deltas];
}

export function frame(type: string, fields: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
}

/** A message as server-sent events. */
export function* framesOf(message: ApiMessage): Generator<string> {
  const { content, stop_reason, stop_details, usage } = message;
  const opening = { content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  yield frame("message_start", { message: { ...message, ...opening } });
  yield frame("ping");
  for (const [index, block] of content.entries()) {
    const isCutOff = stop_reason === "max_tokens" && index === content.length - 1;
    const [content_block, deltas] = piecesOf(block, isCutOff);
    yield frame("content_block_start", { index, content_block });
    for (const delta of deltas) yield frame("content_block_delta", { index, delta });
    yield frame("content_block_stop", { index });
  }
  yield frame("message_delta", {
    delta: { stop_reason, stop_details, stop_sequence: null },
    usage,
  });
  yield frame("message_stop");
}
