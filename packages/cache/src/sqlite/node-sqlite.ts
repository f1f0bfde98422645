import { createRequire } from "node:module";
import type { Connection, Driver } from "./connection.js";

interface Library {
  DatabaseSync: new (path: string, options: { readOnly: boolean }) => Connection;
}

export function loadNodeSqlite(): Driver {
  const { emitWarning } = process;
  // Loading it prints an ExperimentalWarning, which a user can do nothing about.
  process.emitWarning = () => {};
  try {
    const { DatabaseSync }: Library = createRequire(import.meta.url)("node:sqlite");
    return (path, readOnly) => new DatabaseSync(path, { readOnly });
  } finally {
    process.emitWarning = emitWarning;
  }
}
