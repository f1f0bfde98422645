import type { IncomingMessage, ServerResponse } from "node:http";
import type { McpHttpHandler } from "@modelcontextprotocol/server";
import { Refusal } from "./refusal.js";

function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    const refuse = (): void => {
      // The rest is read and dropped: a client that is still sending would miss the answer.
      request.removeAllListeners("data").resume();
      reject(new Refusal(413, `The request is larger than ${maxBytes} bytes.`));
    };
    request.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > maxBytes) refuse();
    });
    request.once("end", () => resolve(Buffer.concat(chunks)));
    request.once("error", () => reject(new Refusal(400, "The request was cut short.")));
    if (Number(request.headers["content-length"]) > maxBytes) refuse();
  });
}

/** The one JSON-RPC message of a request. */
export async function readMessage(
  request: IncomingMessage,
  maxBytes: number,
): Promise<{ method?: unknown }> {
  const body = await readBody(request, maxBytes);
  let message: unknown;
  try {
    message = JSON.parse(body.toString());
  } catch {
    throw new Refusal(400, "The request is not JSON.");
  }
  // A batch would get many calls past the queue as one, and MCP no longer has batches.
  if (typeof message === "object" && message && !Array.isArray(message)) return message;
  throw new Refusal(400, "Send one JSON-RPC message a request.");
}

interface Received {
  request: IncomingMessage;
  message: unknown;
  signal: AbortSignal;
  /** In epoch milliseconds. */
  arrivedAt: number;
}

const ARRIVED_AT = "webfetch-arrived-at";

/** When the request that `relay` forwarded came in. */
export const arrivalOf = (forwarded?: Request): number | undefined =>
  Number(forwarded?.headers.get(ARRIVED_AT)) || undefined;

/** Hands a message to the MCP SDK, which speaks the web's Request and Response, and relays its answer. */
export async function relay(
  handler: McpHttpHandler,
  { request, message, signal, arrivedAt }: Received,
  response: ServerResponse,
): Promise<void> {
  const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [
    name,
    `${value}`,
  ]);
  const forwarded = new Request("http://localhost/mcp", { method: "POST", headers, signal });
  forwarded.headers.set(ARRIVED_AT, String(arrivedAt));
  const answer = await handler.fetch(forwarded, { parsedBody: message });
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  const reader = answer.body?.getReader();
  // Cancelling the stream is what tells a running tool that its caller has gone.
  const cancel = (): void => void reader?.cancel().catch(() => {});
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  for (let part = await reader?.read(); part?.value; part = await reader?.read())
    response.write(part.value);
  response.end();
}
