import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoPath } from "../paths.js";
import { FIRST_RELEASE } from "./first-release.js";

/**
 * A built checkout of the first release, made once from git history. It lies outside this
 * workspace, whose packages it would otherwise find.
 */
export function firstReleaseCheckout(): string {
  const folder = join(tmpdir(), `webfetch-${FIRST_RELEASE}`);
  if (!existsSync(folder)) {
    const cwd = mkdtempSync(`${folder}-`);
    const archive = { cwd: repoPath(), maxBuffer: 1e9 };
    execFileSync("tar", ["-x"], {
      cwd,
      input: execFileSync("git", ["archive", FIRST_RELEASE], archive),
    });
    renameSync(cwd, folder);
  }
  execFileSync(process.execPath, ["scripts/launch.mjs", "build"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
  return folder;
}
