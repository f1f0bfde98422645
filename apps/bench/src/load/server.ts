import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

export interface Answer {
  status: number;
  body: string;
  ms: number;
}

export interface Server {
  pid: number;
  search(query: string, maxTokens?: number): Promise<Answer>;
  /** On a connection that stays open. */
  ping(): Promise<Answer>;
  /** On a new connection. */
  health(): Promise<Answer>;
  close(): Promise<void>;
}

const HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
};

/** With no SDK, so that the clients take little from the cores that they share with the server. */
function send(url: URL, agent: Agent | false, message?: object): Promise<Answer> {
  const started = performance.now();
  return new Promise<Omit<Answer, "ms">>((resolve, reject) => {
    request(url, { agent, method: message ? "POST" : "GET", headers: HEADERS }, (response) =>
      text(response).then((body) => resolve({ status: response.statusCode ?? 0, body }), reject),
    )
      .on("error", reject)
      .end(message && JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }));
  })
    .catch((error: Error) => ({ status: 0, body: error.message }))
    .then((answer) => ({ ...answer, ms: performance.now() - started }));
}

/** The team server of a built checkout, with an empty SQLite cache. */
export async function startServer(checkout: string, env: Record<string, string>): Promise<Server> {
  const home = mkdtempSync(join(tmpdir(), "webfetch-bench-"));
  const main = join(checkout, "apps/mcp/dist/main.js");
  const child = spawn(process.execPath, [main, "--http", "--port", "0"], {
    cwd: home,
    env: { ...env, WEBFETCH_HOME: home },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [line] = await once(createInterface(child.stderr), "line");
  const url = new URL(JSON.parse(line).url);
  const [calls, pings] = [new Agent({ keepAlive: true }), new Agent({ keepAlive: true })];
  return {
    pid: child.pid ?? 0,
    search: (query, maxTokens) =>
      send(url, calls, {
        method: "tools/call",
        params: { name: "web_search", arguments: { query, max_tokens: maxTokens } },
      }),
    ping: () => send(url, pings, { method: "ping" }),
    health: () => send(new URL("/healthz", url), false),
    async close() {
      for (const agent of [calls, pings]) agent.destroy();
      child.kill();
      await once(child, "exit");
      rmSync(home, { recursive: true, force: true });
    },
  };
}
