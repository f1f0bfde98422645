import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { repoPath } from "../paths.js";

const CALL_MS = 60_000;

export interface Reply {
  /** `lost` if the connection broke, `error` for a tool error or any other status. */
  outcome: "answer" | "busy" | "error" | "lost";
  text: string;
  ms: number;
}

/** Resolves to the first line that matches, and goes on passing every line to `onLine`. */
function lineFrom(
  child: ChildProcess,
  pattern: RegExp,
  onLine?: (line: string) => void,
): Promise<string> {
  return new Promise((resolve, reject) => {
    let last = "";
    for (const input of [child.stdout, child.stderr]) {
      if (!input) continue;
      createInterface({ input }).on("line", (line) => {
        last = line;
        onLine?.(line);
        if (pattern.test(line)) resolve(line);
      });
    }
    child
      .once("error", reject)
      .once("close", () => reject(new Error(`${child.spawnfile} ended: ${last}`)));
  });
}

async function kill(child: ChildProcess | undefined): Promise<void> {
  if (child?.kill("SIGKILL")) await once(child, "exit");
}

/** A redis-server that keeps nothing on disk, and comes back on the same port. */
export class RedisServer {
  #port?: number;
  #child?: ChildProcess;

  get url(): string {
    return `redis://127.0.0.1:${this.#port}`;
  }

  async start(): Promise<void> {
    if (!this.#port) {
      const probe = createServer().listen(0, "127.0.0.1");
      await once(probe, "listening");
      this.#port = (probe.address() as AddressInfo).port;
      await once(probe.close(), "close");
    }
    this.#child = spawn("redis-server", [
      "--port",
      `${this.#port}`,
      "--bind",
      "127.0.0.1",
      "--save",
      "",
    ]);
    await lineFrom(this.#child, /Ready to accept/);
  }

  stop(): Promise<void> {
    return kill(this.#child);
  }
}

/** One `webfetch-mcp --http`, which sees no variable but those given. */
export class Replica {
  readonly warnings: string[] = [];
  readonly #child: ChildProcess;
  readonly #url: Promise<string>;

  constructor(env: Record<string, string>, flags: string[]) {
    const args = [repoPath("apps/mcp/dist/main.js"), "--http", "--port", "0", ...flags];
    this.#child = spawn(process.execPath, args, { env, cwd: env.WEBFETCH_HOME });
    const keepWarning = (line: string): unknown =>
      line.includes('"level":"info"') || this.warnings.push(line);
    this.#url = lineFrom(this.#child, /"listening"/, keepWarning).then(
      (line) => JSON.parse(line).url,
    );
  }

  async ready(): Promise<void> {
    await this.#url;
  }

  async search(input: Record<string, unknown>): Promise<Reply> {
    const started = performance.now();
    const reply = (outcome: Reply["outcome"], text = ""): Reply => ({
      outcome,
      text,
      ms: performance.now() - started,
    });
    try {
      const response = await fetch(await this.#url, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          accept: "application/json, text/event-stream",
        },
        body: JSON.stringify({
          jsonrpc: "2.0",
          id: 1,
          method: "tools/call",
          params: { name: "web_search", arguments: input },
        }),
        signal: AbortSignal.timeout(CALL_MS),
      });
      const text = await response.text();
      if (response.status === 429) return reply("busy");
      return reply(
        response.ok && text.includes('"result"') && !text.includes('"isError"')
          ? "answer"
          : "error",
        text,
      );
    } catch {
      return reply("lost");
    }
  }

  async metric(name: string): Promise<number> {
    const page = await (await fetch(new URL("/metrics", await this.#url))).text();
    return Number(page.match(`\n${name} (\\S+)`)?.[1]);
  }

  kill(): Promise<void> {
    return kill(this.#child);
  }
}
