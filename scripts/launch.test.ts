import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { repoPath, runNode, tempFolder, writeFiles } from "#test-support";
import { runQuietly, windowsCommandLine } from "./run-quietly.mjs";

const ARGS = ["C:\\My Files\\R&D (old)", "--filter=!@a/b", "a^b", "D:\\"];

it("quotes each argument for cmd.exe", () => {
  expect(windowsCommandLine("npx", ARGS)).toBe(
    String.raw`npx "C:\My Files\R&D (old)" "--filter=!@a/b" "a^b" "D:\\"`,
  );
});

it("passes arguments whole, on whichever system this is", () => {
  const cwd = join(
    tempFolder({ "my clone/echo.js": "console.log(process.argv.slice(2).join('|'))" }),
    "my clone",
  );
  expect(runQuietly("node", ["echo.js", ...ARGS], { cwd, env: process.env })).toEqual({
    ok: true,
    output: ARGS.join("|"),
  });
});

/** Launches in a clone of one program, with a pnpm that does `install` as told. */
function launch(install) {
  const clone = join(tempFolder(), "my clone");
  writeFiles(clone, {
    "package.json": '{"packageManager": "pnpm@1.0.0"}',
    "packages/.keep": "",
    "apps/cli/package.json": '{"name": "@webfetch/cli"}',
    "scripts/build/build-js.mjs": "console.error('main.ts:1: unexpected }'); process.exit(1);",
  });
  writeFiles(clone, {
    "tools/pnpm": `#!/bin/sh\n[ "$1" = --version ] && echo 1.0.0 && exit\n${install}`,
  });
  chmodSync(join(clone, "tools/pnpm"), 0o755);
  for (const file of ["launch.mjs", "workspace.mjs", "run-quietly.mjs"]) {
    cpSync(repoPath("scripts", file), join(clone, "scripts", file));
  }
  const env = { PATH: `${join(clone, "tools")}:${process.env.PATH}` };
  return runNode([join(clone, "scripts/launch.mjs"), "cli"], { env });
}

const withSh = it.skipIf(process.platform === "win32");

withSh("shows the cause of a failed install", async () => {
  const { code, stdout, stderr } = await launch("echo ERR_PNPM_FETCH_403; exit 1");
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^webfetch: installing.*\nERR_PNPM_FETCH_403\n.*pnpm install.* failed/);
});

withSh(
  "hides the output of an install that works, and shows the cause of a failed build",
  async () => {
    const { code, stderr } = await launch("echo Progress: resolved 1");
    expect(code).toBe(1);
    expect(stderr.split("\n").slice(0, 3)).toEqual([
      "webfetch: installing dependencies",
      "webfetch: building",
      "main.ts:1: unexpected }",
    ]);
  },
);
