import * as tools from "@webfetch/tools";
import { type HandlerOptions, withPipeline } from "./handlers.js";

/** A `tool` message for each call of our tools in a Chat Completions message. It never rejects. */
export function answerOpenAIChat(
  message: tools.OpenAIChatMessage,
  options?: HandlerOptions,
): Promise<tools.OpenAIChatResult[]> {
  return tools.answerOpenAIChat(message, withPipeline(options));
}

/** An input item for each call of our tools in a response of the Responses API. It never rejects. */
export function answerOpenAIResponse(
  response: tools.OpenAIResponse,
  options?: HandlerOptions,
): Promise<tools.OpenAIResponsesResult[]> {
  return tools.answerOpenAIResponse(response, withPipeline(options));
}

/** Both tools, for the `tools` of the Vercel AI SDK's `generateText`, `streamText` or an agent. */
export function vercelTools(options?: HandlerOptions): tools.VercelTools {
  return tools.vercelTools(withPipeline(options));
}
