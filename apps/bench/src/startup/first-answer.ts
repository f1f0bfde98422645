import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { repoPath } from "../paths.js";
import { FIRST_RELEASE } from "../peers/first-release.js";
import { markdownTable, publish } from "../report.js";

// The shell's `time` counts the CPU of every process below it, which Node can't.
const TIMED_SEARCH = `TIMEFORMAT="%R %U %S"
  time npm start -- search "what happens if the cache file is corrupt?" --dir docs`;

interface Cost {
  wall: number;
  cpu: number;
  lines: number;
}

/** With every download cache in `folder`, and nothing left of the npm that started us. */
function coldEnv(folder: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|WEBFETCH_)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    LC_ALL: "C",
    npm_config_cache: join(folder, "npm"),
    npm_config_store_dir: join(folder, "pnpm"),
    XDG_CACHE_HOME: join(folder, "cache"),
    WEBFETCH_HOME: join(folder, "data"),
  };
}

function firstAnswer(commit: string): Cost {
  const folder = mkdtempSync(join(tmpdir(), "webfetch-first-answer-"));
  try {
    const cwd = join(folder, "clone");
    execFileSync("git", ["clone", "--quiet", repoPath(), cwd]);
    execFileSync("git", ["checkout", "--quiet", commit], { cwd });
    const options = { cwd, env: coldEnv(folder), encoding: "utf8", maxBuffer: 1e8 } as const;
    const { stdout, stderr } = spawnSync("bash", ["-c", TIMED_SEARCH], options);
    if (!stdout.includes("[Source 1]")) throw new Error(`${commit} gave no answer:\n${stderr}`);
    const lines = stderr.trimEnd().split("\n");
    const [wall = 0, user = 0, system = 0] = (lines.pop() ?? "").split(" ").map(Number);
    return { wall, cpu: user + system, lines: lines.length };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function addFirstAnswerCommand(program: Command): void {
  program
    .command("first-answer")
    .description("time a fresh clone's first search, at the last commit and at the first release")
    .action(() => {
      const [now, first] = [firstAnswer("HEAD"), firstAnswer(FIRST_RELEASE)];
      const row = (name: string, { cpu, wall, lines }: Cost): (string | number)[] => [
        name,
        cpu.toFixed(0),
        (cpu / first.cpu).toFixed(2),
        wall.toFixed(0),
        (wall / first.wall).toFixed(2),
        lines,
      ];
      const header = ["A fresh clone", "CPU s", "ratio", "Wall s", "ratio", "Lines on stderr"];
      publish(
        "first-answer",
        markdownTable(header, [row("webfetch", now), row("webfetch 0.1", first)]),
      );
    });
}
