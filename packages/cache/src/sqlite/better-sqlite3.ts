import { createRequire } from "node:module";
import type { Connection, Driver } from "./connection.js";

type Library = new (path: string, options: { readonly: boolean }) => Connection;

/**
 * A crash in native code can't be caught, so it has to be foreseen. Version 13 segfaults without
 * Node-API 10 (Node 22.14), and earlier ones abort if they were compiled on Node 24.19 to 24.21.
 */
export function mayCrash(version: string, runtime: { node: string; napi?: string }): boolean {
  return Number.parseInt(version, 10) >= 13
    ? Number(runtime.napi) < 10
    : Number.parseInt(runtime.node, 10) >= 24;
}

export function loadBetterSqlite3(): Driver {
  const require = createRequire(import.meta.url);
  const { version } = require("better-sqlite3/package.json");
  if (mayCrash(version, process.versions)) {
    throw new Error(`Version ${version} can crash Node ${process.versions.node}.`);
  }
  const Sqlite: Library = require("better-sqlite3");
  return (path, readonly) => new Sqlite(path, { readonly });
}
