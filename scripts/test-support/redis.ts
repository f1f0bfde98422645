import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { tempFolder } from "./folders.js";
import { closedPort } from "./servers.js";

interface TestRedis {
  url: string;
  /** Starts it again, empty, on the same port. */
  start(): Promise<void>;
  stop(): Promise<void>;
  signal(name: NodeJS.Signals): void;
}

/** A redis-server on a loopback port, which stops when the test ends. */
export async function startRedis(...settings: string[]): Promise<TestRedis> {
  const port = await closedPort();
  const args = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", ...settings];
  const cwd = tempFolder();
  let child: ChildProcess | undefined;

  async function start(): Promise<void> {
    const server = spawn("redis-server", args, { cwd });
    child = server;
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (log) => /Ready to accept/.test(log) && resolve(undefined));
      server.once("error", reject).once("exit", () => reject(new Error("redis-server ended.")));
    });
  }

  async function stop(): Promise<void> {
    if (child?.kill("SIGKILL")) await once(child, "exit");
    child = undefined;
  }

  onTestFinished(stop);
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop, signal: (name) => child?.kill(name) };
}
