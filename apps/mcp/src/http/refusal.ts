import type { ServerResponse } from "node:http";

/** A request that is turned away before any tool runs. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }

  /** In JSON-RPC's shape, which MCP clients show to their users. */
  send(response: ServerResponse): void {
    const body = { jsonrpc: "2.0", id: null, error: { code: -32000, message: this.message } };
    response.writeHead(this.status, { "content-type": "application/json", ...this.headers });
    response.end(JSON.stringify(body));
  }
}
