import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { repoPath, scratchPath } from "../paths.js";

export const WEBFETCH_LLM = { name: "webfetch-llm", version: "0.1.3" };

export interface Searching {
  pid: number;
  search(query: string): Promise<string>;
  close(): unknown;
}

const adapter = repoPath("apps/bench/peers/webfetch_llm.py");

function install(): string {
  const { name, version } = WEBFETCH_LLM;
  const python = scratchPath(name, "bin/python");
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { stdio: ["ignore", 2, 2] });
  if (!existsSync(python)) run("python3", "-m", "venv", scratchPath(name));
  run(python, "-m", "pip", "install", "--quiet", `${name}[rerank,tables]==${version}`);
  run(python, adapter, "download");
  return python;
}

/** The peer with its models, installed on first use. Its update check belongs to its MCP server, which is not run. */
export function startWebfetchLlm(replayUrl: string): Searching {
  const { PATH, HOME, HF_HOME } = process.env;
  const child = spawn(install(), [adapter, replayUrl], {
    // With one thread, none of its CPU time is spent spinning.
    env: { PATH, HOME, HF_HOME, HF_HUB_OFFLINE: "1", OMP_NUM_THREADS: "1" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    pid: child.pid ?? 0,
    async search(query) {
      child.stdin.write(`${JSON.stringify(query)}\n`);
      const { value, done } = await replies.next();
      if (done) throw new Error(`${WEBFETCH_LLM.name} ended early.`);
      return JSON.parse(value);
    },
    close: () => child.kill(),
  };
}
