import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  statSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { WebfetchError } from "@webfetch/core";
import type Sqlite from "better-sqlite3";

export type Database = Sqlite.Database;

const OWNER_ONLY = 0o600;
const WAL_LIMIT_BYTES = 4_000_000;

function loadDriver(): typeof Sqlite {
  try {
    const driver: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");
    // The native half loads with the first database, and it is the half that goes missing.
    new driver(":memory:").close();
    return driver;
  } catch (cause) {
    throw new WebfetchError("missing_dependency", "better-sqlite3 could not be loaded.", {
      hint: "Install or rebuild better-sqlite3 to keep it on disk.",
      cause,
    });
  }
}

function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(codeOf(error));
}

export function isCorrupt(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

function createIfAbsent(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Never opens an existing file: closing it would drop this process's SQLite locks on it.
    closeSync(openSync(path, "wx", OWNER_ONLY));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** One SQLite file that several processes may share. */
export class DatabaseFile {
  readonly path: string;
  #inode?: number;

  constructor(path: string) {
    this.path = path;
  }

  /** `inspect` sees the file read-only first, and throws to leave it as it is. */
  open(busyMs: number, inspect?: (database: Database) => void): Database {
    const Driver = loadDriver();
    createIfAbsent(this.path);
    const { ino, mode, size } = statSync(this.path);
    this.#inode = ino;
    if (inspect) {
      const readOnly = new Driver(this.path, { readonly: true, timeout: busyMs });
      try {
        inspect(readOnly);
      } finally {
        readOnly.close();
      }
    }
    if (size === 0 && (mode & 0o777) !== OWNER_ONLY) chmodSync(this.path, OWNER_ONLY);
    const database = new Driver(this.path, { timeout: busyMs });
    try {
      if (size === 0) database.pragma("auto_vacuum = INCREMENTAL");
      database.pragma("journal_mode = WAL");
      database.pragma("synchronous = NORMAL");
      database.pragma(`journal_size_limit = ${WAL_LIMIT_BYTES}`);
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  /** Renames a corrupt file and returns its new path, unless another process got there first. */
  setAside(): string | undefined {
    if (statSync(this.path, { throwIfNoEntry: false })?.ino !== this.#inode) return undefined;
    const aside = `${this.path}.corrupt-${Date.now()}-${process.pid}`;
    try {
      for (const suffix of ["-wal", "-shm", ""]) {
        if (existsSync(this.path + suffix)) renameSync(this.path + suffix, aside + suffix);
      }
    } catch (error) {
      if (codeOf(error) === "ENOENT") return undefined;
      throw error;
    }
    return aside;
  }
}
