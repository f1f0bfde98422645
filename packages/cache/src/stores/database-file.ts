import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { Database } from "../sqlite/database.js";
import { loadDriver } from "../sqlite/drivers.js";

const OWNER_ONLY = 0o600;
const WAL_LIMIT_BYTES = 4_000_000;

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
    const driver = loadDriver();
    const connect = (readOnly: boolean): Database => {
      const opened = new Database(this.path, () => driver(this.path, readOnly));
      opened.exec(`PRAGMA busy_timeout = ${busyMs}`);
      return opened;
    };
    createIfAbsent(this.path);
    const { ino, mode, size } = statSync(this.path);
    this.#inode = ino;
    if (inspect) {
      const readOnly = connect(true);
      try {
        inspect(readOnly);
      } finally {
        readOnly.close();
      }
    }
    if (size === 0 && (mode & 0o777) !== OWNER_ONLY) chmodSync(this.path, OWNER_ONLY);
    const database = connect(false);
    try {
      if (size === 0) database.exec("PRAGMA auto_vacuum = INCREMENTAL");
      database.exec("PRAGMA journal_mode = WAL");
      database.exec("PRAGMA synchronous = NORMAL");
      database.exec(`PRAGMA journal_size_limit = ${WAL_LIMIT_BYTES}`);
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
