import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Excerpt, Page, Ranker } from "@webfetch/core";
import { repoPath, scratchPath } from "../paths.js";

export const FIRST_RELEASE = "78302d8";

type Rank = (
  pages: readonly Page[],
  query: string,
  options: object,
) => Promise<{ excerpts: Excerpt[]; weak: boolean }>;

/** The first release's ranker, built from git history. It runs on today's `core`. */
export async function firstRanker(): Promise<Ranker> {
  const cwd = scratchPath(FIRST_RELEASE);
  const built = `${cwd}/dist/index.js`;
  if (!existsSync(built)) {
    mkdirSync(cwd, { recursive: true });
    const input = execFileSync("git", ["archive", `${FIRST_RELEASE}:packages/rank`], {
      cwd: repoPath(),
    });
    execFileSync("tar", ["-x"], { cwd, input });
    execFileSync(
      repoPath("node_modules/.bin/tsup"),
      ["src/index.ts", "--format=esm", "--no-config", "--silent"],
      { cwd },
    );
  }
  const { rank }: { rank: Rank } = await import(pathToFileURL(built).href);
  return {
    async rank({ pages, query, ...options }) {
      const { excerpts, weak } = await rank(pages, query, options);
      return { excerpts, confidence: Number(!weak), finished: true };
    },
  };
}
