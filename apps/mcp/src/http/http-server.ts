import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import {
  createMcpHandler,
  type McpHttpHandler,
  type McpServerFactory,
} from "@modelcontextprotocol/server";
import { WebfetchError } from "webfetch";
import { asUrlHost, checkHostAndOrigin, checkToken } from "./access.js";
import { Admission } from "./admission.js";
import { readMessage, relay } from "./exchange.js";
import { log } from "./log.js";
import type { Metrics } from "./metrics.js";
import { Refusal } from "./refusal.js";
import type { HttpSettings } from "./settings.js";
import { StartGate } from "./start-gate.js";

/** How long a client may take to send its request. */
const SENDING_MS = 10_000;
/** Longer than load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 75_000;
/** What is logged when the client left before the answer was complete. */
const CLIENT_LEFT = 499;
const PATHS = ["/mcp", "/healthz", "/metrics"];

/** Stateless Streamable HTTP on /mcp, beside /healthz and /metrics. */
export class HttpServer {
  readonly #settings: HttpSettings;
  readonly #metrics: Metrics;
  readonly #admission: Admission;
  readonly #startGate = new StartGate();
  readonly #handler: McpHttpHandler;
  readonly #server = createServer(
    {
      requestTimeout: SENDING_MS,
      keepAliveTimeout: KEEP_ALIVE_MS,
      connectionsCheckingInterval: 2000,
    },
    (request, response) => void this.#serve(request, response),
  ).on("connection", () => this.#startGate.connectionAccepted());
  #draining = false;

  constructor(
    factory: McpServerFactory,
    settings: HttpSettings & { callTimeoutMs: number },
    metrics: Metrics,
  ) {
    this.#settings = settings;
    this.#metrics = metrics;
    this.#admission = new Admission(settings);
    this.#handler = createMcpHandler(factory, {
      // The SDK's messages may quote the request.
      onerror: ({ name, message }) =>
        log("warn", "protocol_error", settings.logQueries ? { name, message } : { name }),
    });
  }

  /** Resolves to the address that clients use. */
  async listen(): Promise<string> {
    const { host, port } = this.#settings;
    try {
      await once(this.#server.listen(port, host), "listening");
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new WebfetchError(
        "connection_failed",
        `Can't listen on ${asUrlHost(host)}:${port} (${code}).`,
        {
          hint: "Choose another --port or --host.",
        },
      );
    }
    return `http://${asUrlHost(host)}:${(this.#server.address() as AddressInfo).port}/mcp`;
  }

  /** Takes no new request, and resolves when those under way are answered or their time is up. */
  async drain(): Promise<void> {
    this.#draining = true;
    const timer = setTimeout(() => this.#server.closeAllConnections(), this.#settings.drainMs);
    await once(this.#server.close(), "close");
    clearTimeout(timer);
    await this.#handler.close();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const started = performance.now();
    const path = PATHS.find((known) => known === request.url?.split("?")[0]);
    const client = new AbortController();
    response.once("close", () => {
      if (!response.writableFinished) client.abort();
      if (this.#draining) this.#server.closeIdleConnections();
      if (path === "/healthz") return;
      const status = response.writableFinished ? response.statusCode : CLIENT_LEFT;
      this.#metrics.request(status);
      log("info", "request", {
        method: request.method,
        path,
        status,
        ms: Math.round(performance.now() - started),
      });
    });
    try {
      await this.#route(path, request, response, client.signal);
    } catch (error) {
      if (!(error instanceof Refusal)) log("error", "failure", { name: (error as Error).name });
      if (response.headersSent) response.destroy();
      else
        (error instanceof Refusal ? error : new Refusal(500, "The server failed.")).send(response);
    }
  }

  async #route(
    path: string | undefined,
    request: IncomingMessage,
    response: ServerResponse,
    signal: AbortSignal,
  ): Promise<void> {
    if (this.#draining)
      throw new Refusal(503, "The server is shutting down.", { connection: "close" });
    // Open to all, under any name: probes send no token, and it tells them nothing else.
    if (path === "/healthz")
      return void response.writeHead(200, { "content-type": "text/plain" }).end("ok\n");
    checkHostAndOrigin(request, this.#settings);
    if (!path) throw new Refusal(404, "The MCP endpoint is /mcp.");
    checkToken(request, this.#settings);
    if (path === "/metrics") {
      response.writeHead(200, { "content-type": "text/plain; version=0.0.4; charset=utf-8" });
      return void response.end(this.#metrics.render(this.#admission.load));
    }
    if (request.method !== "POST")
      throw new Refusal(405, "This server is stateless: use POST.", { allow: "POST" });
    const message = await readMessage(request, this.#settings.maxRequestBytes);
    const arrivedAt = Date.now();
    const answer = (): Promise<void> =>
      relay(this.#handler, { request, message, signal, arrivedAt }, response);
    // Only tools take time, so a handshake is answered however busy the server is.
    if (message.method !== "tools/call") return answer();
    return this.#admission.run(signal, () => this.#startGate.pass().then(answer));
  }
}
