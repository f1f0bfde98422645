import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { scratchPath } from "../paths.js";

export interface Start {
  args: string[];
  /** For a server: the clock stops at its last reply to `input`, not at its exit. */
  conversation?: { input: string; replies: number };
}

/**
 * Runs Node in an empty environment. A variable such as `NODE_EXTRA_CA_CERTS` slows every start by
 * the same amount, which would flatter a ratio.
 */
export async function timeStart({
  args,
  conversation,
}: Start): Promise<{ ms: number; lastLine: string }> {
  const home = scratchPath("startup");
  mkdirSync(home, { recursive: true });
  const began = performance.now();
  const child = spawn(process.execPath, args, {
    env: { WEBFETCH_HOME: home },
    cwd: home,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines: string[] = [];
  let answered: number | undefined;
  createInterface(child.stdout).on("line", (line) => {
    if (lines.push(line) !== conversation?.replies) return;
    answered = performance.now();
    child.stdin.end();
  });
  if (conversation) child.stdin.write(conversation.input);
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`node ${args.join(" ")} exited with ${code}.`);
  return { ms: (answered ?? performance.now()) - began, lastLine: lines.at(-1) ?? "" };
}
