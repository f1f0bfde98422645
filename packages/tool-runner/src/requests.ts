import type Anthropic from "@anthropic-ai/sdk";
import type { MessagesClient, RunEvent } from "./types.js";

/** The SDK refuses more than this without streaming. */
const UNSTREAMED_MAX_TOKENS = 21_333;
/** Every current model can write this much. */
const STREAMED_MAX_TOKENS = 64_000;
const MOST_GROWTH = 4;

/** The requests of one run. `system` and `tools` never vary: replayed thinking is bound to them. */
export class Requests {
  readonly #ceiling: number;
  #params: Anthropic.MessageCreateParams;

  constructor(request: Anthropic.MessageCreateParams, tools: Anthropic.ToolUnion[]) {
    this.#params = tools.length > 0 ? { ...request, tools } : request;
    const most = request.stream ? STREAMED_MAX_TOKENS : UNSTREAMED_MAX_TOKENS;
    this.#ceiling = Math.min(request.max_tokens * MOST_GROWTH, most);
  }

  next(messages: Anthropic.MessageParam[], forbidTools: boolean): Anthropic.MessageCreateParams {
    const params = { ...this.#params, messages: [...messages] };
    return forbidTools && params.tools?.length
      ? { ...params, tool_choice: { type: "none" } }
      : params;
  }

  /** Doubles `max_tokens` for the rest of the run. False if it can go no higher. */
  raiseMaxTokens(): boolean {
    const raised = Math.min(this.#params.max_tokens * 2, this.#ceiling);
    if (raised <= this.#params.max_tokens) return false;
    this.#params = { ...this.#params, max_tokens: raised };
    return true;
  }

  /** A forced call has been made. Forcing it again and again would leave no turn for an answer. */
  releaseToolChoice(): void {
    const choice = this.#params.tool_choice;
    if (choice?.type !== "any" && choice?.type !== "tool") return;
    const { disable_parallel_tool_use } = choice;
    this.#params = { ...this.#params, tool_choice: { type: "auto", disable_parallel_tool_use } };
  }

  /** Hosted code that has called one of our tools waits in its container for the result. */
  stayIn(container: Anthropic.Container | null): void {
    if (!container) return;
    const given = this.#params.container;
    const { id } = container;
    this.#params = {
      ...this.#params,
      container: typeof given === "object" ? { ...given, id } : id,
    };
  }
}

export function send(
  client: MessagesClient,
  params: Anthropic.MessageCreateParams,
  options: Anthropic.RequestOptions,
  emit: (event: RunEvent) => void,
): Promise<Anthropic.Message> {
  if (!params.stream) return client.messages.create(params, options);
  // The SDK's stream helper spreads the headers, which loses all those of a `Headers` object.
  const headers =
    options.headers instanceof Headers ? Object.fromEntries(options.headers) : options.headers;
  return client.messages
    .stream(params, { ...options, headers })
    .on("streamEvent", (event) => emit({ type: "stream", event }))
    .on("text", (text) => emit({ type: "text", text }))
    .finalMessage();
}
