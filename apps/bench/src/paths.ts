import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file and the built program both lie three folders below the root.
const root = fileURLToPath(new URL("../../..", import.meta.url));

export const repoPath = (...parts: string[]): string => join(root, ...parts);

/** Scratch space for peers and training files; git ignores it. */
export const scratchPath = (...parts: string[]): string => repoPath("apps/bench/.cache", ...parts);

/** A path in the public data sets: beside the checkout, or wherever `BENCH_DATA` says. */
export function dataPath(...parts: string[]): string {
  const path = join(process.env.BENCH_DATA || repoPath("../shared/data"), ...parts);
  if (!existsSync(path))
    throw new Error(`No data at ${path}. Set BENCH_DATA to the data sets' folder.`);
  return path;
}
