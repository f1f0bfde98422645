import type { Database } from "@webfetch/core";
import type { FolderIndex } from "./folder-index.js";
import { realFolder } from "./list-files.js";
import { memoryIndex } from "./memory-index.js";
import { sqliteIndex } from "./sqlite-index.js";
import type { Folder } from "./update-index.js";

type Warn = (message: string) => void;

const IN_MEMORY = "The folder index is kept in memory, so each run builds it again";

function sqliteCode(error: unknown): string | undefined {
  const { code } = Object(error);
  return typeof code === "string" && code.startsWith("SQLITE_") ? code : undefined;
}

/** The index of each folder: in the database while that works, and in memory otherwise. */
export class Indexes {
  readonly #folders: readonly string[];
  readonly #byRoot = new Map<string, FolderIndex>();
  readonly #variant?: string;
  #open?: () => Database | undefined;
  #database?: Database;

  constructor(
    folders: readonly string[],
    open: (() => Database | undefined) | undefined,
    variant?: string,
  ) {
    this.#folders = folders;
    this.#variant = variant;
    this.#open = open;
  }

  /** Runs `work`, and runs it again in memory if the database fails it. */
  async use<T>(warn: Warn, work: (folders: Folder[]) => Promise<T>): Promise<T> {
    const roots = [...new Set(this.#folders.map(realFolder))];
    const run = async (): Promise<T> =>
      work(roots.map((root) => ({ root, index: this.#indexOf(root, warn) })));
    try {
      return await run();
    } catch (error) {
      const code = sqliteCode(error);
      if (!code) throw error;
      this.close();
      this.#open = undefined;
      warn(`${IN_MEMORY}: its database failed (${code}), and is safe to delete.`);
      return run();
    }
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
    this.#byRoot.clear();
  }

  #indexOf(root: string, warn: Warn): FolderIndex {
    if (this.#open && !this.#database) {
      this.#database = this.#open();
      if (!this.#database) {
        this.#open = undefined;
        warn(
          `${IN_MEMORY}: no SQLite driver could be loaded, or the data folder can't be written.`,
        );
      }
    }
    const index =
      this.#byRoot.get(root) ??
      (this.#database ? sqliteIndex(this.#database, root, this.#variant) : memoryIndex());
    this.#byRoot.set(root, index);
    return index;
  }
}
