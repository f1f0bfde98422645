import { spawnSync } from "node:child_process";

/**
 * A line for cmd.exe. The program stays bare, since a batch file that is called in quotes
 * mistakes its own folder.
 * @param {string} program
 * @param {string[]} args
 */
export function windowsCommandLine(program, args) {
  // A backslash just before the closing quote would escape it.
  return [program, ...args.map((arg) => `"${arg.replace(/\\+$/, "$&$&")}"`)].join(" ");
}

/**
 * Runs a program from PATH to its end, and returns what it printed.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd: string, env: NodeJS.ProcessEnv }} options
 */
export function runQuietly(program, args, { cwd, env }) {
  /** @type {import("node:child_process").SpawnSyncOptionsWithStringEncoding} */
  const options = { cwd, env, stdio: ["ignore", "pipe", "pipe"], encoding: "utf8", maxBuffer: 1e8 };
  // On Windows, npx and pnpm are batch files, which only a shell can start.
  const { status, stdout, stderr, error } =
    process.platform === "win32"
      ? spawnSync(windowsCommandLine(program, args), { ...options, shell: true })
      : spawnSync(program, args, options);
  return { ok: status === 0, output: [stdout, stderr, error?.message].join("").trim() };
}
