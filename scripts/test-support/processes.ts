import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { tempFolder } from "./folders.js";

/** An environment with no keys or proxies, its own data folder, and no provider that can dial out. */
export function cleanEnv(extra: Record<string, string> = {}): Record<string, string> {
  const deadEndpoints = Object.entries(process.env).filter(([name]) =>
    /^WEBFETCH_.*_URL$/.test(name),
  );
  const home = tempFolder();
  return {
    ...(Object.fromEntries(deadEndpoints) as Record<string, string>),
    PATH: process.env.PATH ?? "",
    HOME: home,
    WEBFETCH_HOME: home,
    ...extra,
  };
}

interface RunOptions {
  env?: Record<string, string>;
  cwd?: string;
  input?: string | Uint8Array;
}

/** Runs Node to its end in a clean environment and an empty folder. */
export async function runNode(
  args: string[],
  { env, cwd = tempFolder(), input }: RunOptions = {},
): Promise<{ code: number | null; stdout: string; stderr: string }> {
  const child = spawn(process.execPath, args, { env: cleanEnv(env), cwd });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}
