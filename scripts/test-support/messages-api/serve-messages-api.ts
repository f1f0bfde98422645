import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { serve } from "../servers.js";
import { historyBreaches } from "./history-rules.js";
import { IssuedTurns } from "./issued-turns.js";
import { traitsOf } from "./models.js";
import { requestBreaches } from "./request-rules.js";
import { type ApiMessage, frame, framesOf } from "./stream.js";
import type { ApiRequest, Block } from "./wire.js";

export interface ModelReply {
  /** Calls get their ids and thinking its signature from the stand-in. A string is one text block. */
  content?: string | Block[];
  /** Default: `tool_use` if there is a call, else `end_turn`. */
  stop_reason?: string;
  stop_details?: unknown;
  usage?: ApiMessage["usage"];
  container?: { id: string };
  /** Fail with this status instead. In a stream, 200 fails after the first event. */
  status?: number;
}

/** Replies in order, the last for ever, or a function that gives each. */
type Script =
  ModelReply[] | ((request: ApiRequest, index: number) => ModelReply | Promise<ModelReply>);

interface MessagesApi {
  url: string;
  /** The one key it accepts. */
  apiKey: string;
  requests: ApiRequest[];
  headers: IncomingHttpHeaders[];
  /** Why requests were refused with 400. */
  rejections: string[];
  /** What it would refuse in this request. */
  breaches(request: ApiRequest): string[];
}

const API_KEY = "dummy-key";
const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

function fail(response: ServerResponse, status: number, message: string): void {
  const error = { type: ERROR_TYPES[status] ?? "api_error", message };
  response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" });
  response.end(JSON.stringify({ type: "error", error, request_id: "req_1" }));
}

function messageOf(request: ApiRequest, reply: ModelReply, issued: IssuedTurns): ApiMessage {
  const { content = [], stop_details = null, container = null } = reply;
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const calls = blocks.some(({ type }) => type === "tool_use");
  const stop_reason = reply.stop_reason ?? (calls ? "tool_use" : "end_turn");
  const cache = { cache_creation_input_tokens: null, cache_read_input_tokens: null };
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: request.model,
    content: issued.issue(request, blocks, stop_reason),
    stop_reason,
    stop_details,
    stop_sequence: null,
    container,
    usage: { input_tokens: 100, output_tokens: 10, ...cache, ...reply.usage },
  };
}

function stream(response: ServerResponse, message: ApiMessage, breaksOff: boolean): void {
  const frames = [...framesOf(message)];
  const failure = frame("error", { error: { type: "overloaded_error", message: "Overloaded" } });
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end((breaksOff ? [frames[0], failure] : frames).join(""));
}

/**
 * A loopback stand-in for `POST /v1/messages`, streamed or not. It says what `script` tells it to,
 * and answers 400 to what the real API is documented or reported to refuse.
 */
export async function serveMessagesApi(script: Script): Promise<MessagesApi> {
  const issued = new IssuedTurns();
  const seen = { requests: [] as ApiRequest[], headers: [] as IncomingHttpHeaders[] };
  const rejections: string[] = [];
  const breaches = (request: ApiRequest): string[] => [
    ...requestBreaches(request),
    ...historyBreaches(request),
    ...issued.breaches(request),
  ];

  const { url } = await serve(async ({ url, headers, body }, response) => {
    if (url.pathname !== "/v1/messages") return fail(response, 404, "Not found");
    if (headers.authorization !== `Bearer ${API_KEY}`) return fail(response, 401, "invalid key");
    // A client that gives up can leave a request unfinished.
    if (!body) return response.destroy();
    const request: ApiRequest = JSON.parse(body);
    const index = seen.requests.push(request) - 1;
    seen.headers.push(headers);
    if (!traitsOf(request.model)) return fail(response, 404, `model: ${request.model}`);
    const found = breaches(request);
    rejections.push(...found);
    if (found.length > 0) return fail(response, 400, found.join("; "));

    const reply = Array.isArray(script)
      ? (script[index] ?? script.at(-1) ?? {})
      : await script(request, index);
    const { status } = reply;
    if (status && status !== 200) return fail(response, status, "The script says so.");
    const message = messageOf(request, reply, issued);
    if (request.stream) return stream(response, message, status === 200);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(message));
  });
  return { url, apiKey: API_KEY, ...seen, rejections, breaches };
}
