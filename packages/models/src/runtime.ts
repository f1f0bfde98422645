import { createRequire } from "node:module";
import { join } from "node:path";

const PACKAGE = "@huggingface/transformers";

/** The file of transformers.js: installed beside this package, or in the model folder. */
export function findRuntime(folder: string): string | undefined {
  for (const from of [import.meta.url, join(folder, "package.json")]) {
    try {
      return createRequire(from).resolve(PACKAGE);
    } catch {
      // Not there; the next place may have it.
    }
  }
  return undefined;
}

/** Its install scripts only fetch GPU libraries, which we don't use. */
export function installCommand(folder: string): string {
  return `npm install --prefix "${folder}" --ignore-scripts ${PACKAGE}@4`;
}
