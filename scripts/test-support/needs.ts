import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, it } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const DATA_SETS = ["the public data sets", "the recorded replies"];

export const repoPath = (...parts: string[]): string => join(root, ...parts);

/** A path in the public data sets, which lie beside the checkout and are never committed. */
export const sharedPath = (...parts: string[]): string => join(root, "../shared/data", ...parts);

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/**
 * A `describe` for tests that need something users may lack. Without it they show as skipped,
 * except under `.ci/run`, which installs everything and so treats a gap as a failure.
 */
export function needs(what: string, present: unknown): (title: string, body: () => void) => void {
  if (present) return describe;
  return (title) => {
    const excused = process.env.TEST_WITHOUT_DATA && DATA_SETS.includes(what);
    if (!process.env.TEST_REQUIRE_ALL || excused) return void it.skip(`${title} (needs ${what})`);
    it(title, () => {
      throw new Error(`${what} is missing.`);
    });
  };
}

/** The folder that `.ci/models` fills with the runtime and the real weights, if it has been run. */
export function realModelDir(): string | undefined {
  const folder = repoPath(".cache/models");
  return existsSync(join(folder, "node_modules/@huggingface/transformers")) ? folder : undefined;
}
