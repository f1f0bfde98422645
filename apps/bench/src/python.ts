import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { repoPath, scratchPath } from "./paths.js";

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: ["ignore", 2, 2] });
}

/** Runs a script of training/, in an environment with its libraries that is made on first use. */
export function runTrainingScript(name: string, ...args: string[]): void {
  const python = scratchPath("training", "bin/python");
  if (!existsSync(python)) {
    run("python3", "-m", "venv", scratchPath("training"));
    run(
      python,
      "-m",
      "pip",
      "install",
      "-q",
      "-r",
      repoPath("apps/bench/training/requirements.txt"),
    );
  }
  run(python, repoPath("apps/bench/training", name), ...args);
}
