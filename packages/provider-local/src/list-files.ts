import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isSecretFile, WebfetchError } from "@webfetch/core";
import { type FileKind, kindOf } from "./file-kinds.js";

/** Sphinx ships the source of each page beside it. */
const PAGE_SOURCE = /^(.*)_sources[/\\](.+?)(?:\.rst|\.md)?\.txt$/;
/** Synchronous calls are several times faster here, so the walk yields this often instead. */
const YIELD_MS = 10;
const MAX_KEY_BYTES = 16_384;

export interface FileEntry {
  /** Changes whenever the file may have. */
  stamp: string;
  size: number;
}

/** The real path of a folder that can be listed. */
export function realFolder(folder: string): string {
  try {
    const real = realpathSync(folder);
    readdirSync(real);
    return real;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem =
      code === "ENOENT"
        ? "does not exist"
        : code === "ENOTDIR"
          ? "is a file"
          : `can't be read (${code})`;
    throw new WebfetchError("invalid_setting", `The folder ${resolve(folder)} ${problem}.`, {
      hint: "Give --dir or WEBFETCH_DIRS a folder of documents.",
    });
  }
}

/**
 * The documents under a folder, by path. Links are not followed: what they lead to is either found
 * under its own name or not the folder's to give.
 */
export async function listFiles(
  root: string,
  kinds: readonly FileKind[],
  signal: AbortSignal,
  onUnreadable: (path: string, error: unknown) => void,
): Promise<Map<string, FileEntry>> {
  const files = new Map<string, FileEntry>();
  const folders = [root];
  const attempt = <T>(path: string, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") onUnreadable(path, error);
      return undefined;
    }
  };
  const visit = (entry: Dirent, path: string): void => {
    // Office keeps a `~$` file beside each document that is open.
    if (/^(\.|~\$)/.test(entry.name) || entry.name.toLowerCase() === "node_modules") return;
    if (entry.isDirectory()) folders.push(path);
    const isDocument = entry.isFile() && kindOf(path, kinds) && !isSecretFile(entry.name);
    const stats = isDocument && attempt(path, () => statSync(path));
    if (!stats) return;
    const { size, mtimeMs, ctimeMs } = stats;
    // Version 0.1 indexed keys saved as text. Another stamp has such files looked at again.
    const mayBeKey = size < MAX_KEY_BYTES && /\.te?xt$/i.test(path);
    files.set(path, { stamp: `${mayBeKey ? "k" : ""}${size}:${mtimeMs}:${ctimeMs}`, size });
  };

  let yieldAt = performance.now() + YIELD_MS;
  for (const folder of folders) {
    for (const entry of attempt(folder, () => readdirSync(folder, { withFileTypes: true })) ?? []) {
      visit(entry, join(folder, entry.name));
      if (performance.now() < yieldAt) continue;
      await setImmediate(undefined, { signal });
      yieldAt = performance.now() + YIELD_MS;
    }
  }
  for (const path of files.keys()) {
    if (PAGE_SOURCE.test(path) && files.has(path.replace(PAGE_SOURCE, "$1$2.html")))
      files.delete(path);
  }
  return files;
}
