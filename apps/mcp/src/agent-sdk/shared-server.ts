import type { McpServer, Transport } from "@modelcontextprotocol/server";
import { createServer, type ServerOptions } from "../create-server.js";

/**
 * Stands where the Agent SDK expects an `McpServer`. That class takes one connection, so this gives
 * each connection a server of its own, and with it its own count of searches.
 */
export class SharedServer {
  readonly #options: ServerOptions;
  readonly #servers = new Set<McpServer>();

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  async connect(transport: Transport): Promise<void> {
    const server = createServer(this.#options);
    this.#servers.add(server);
    server.server.onclose = () => this.#servers.delete(server);
    await server.connect(transport);
  }

  /** Ends every connection. The pipeline stays open for later ones. */
  async close(): Promise<void> {
    await Promise.all([...this.#servers].map((server) => server.close()));
  }
}
