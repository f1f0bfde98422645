import { WebfetchError } from "@webfetch/core";
import { loadBetterSqlite3 } from "./better-sqlite3.js";
import type { Driver } from "./connection.js";
import { loadLibsql } from "./libsql.js";
import { loadNodeSqlite } from "./node-sqlite.js";

/** In order of preference. None needs a compiler or an install script. */
const DRIVERS: Record<string, () => Driver> = {
  "better-sqlite3": loadBetterSqlite3,
  "node:sqlite": loadNodeSqlite,
  libsql: loadLibsql,
};

function tryOut(driver: Driver): void {
  // Native code may load only with the first database, and Node's own has FTS5 only since 22.16.
  const trial = driver(":memory:", false);
  try {
    trial.exec("CREATE VIRTUAL TABLE trial USING fts5(text)");
  } finally {
    trial.close();
  }
}

/** The first driver that works here. */
export function loadDriver(): Driver {
  const failures: unknown[] = [];
  for (const load of Object.values(DRIVERS)) {
    try {
      const driver = load();
      tryOut(driver);
      return driver;
    } catch (error) {
      failures.push(error);
    }
  }
  const names = Object.keys(DRIVERS).join(", ");
  throw new WebfetchError("missing_dependency", `No SQLite driver could be loaded (${names}).`, {
    hint: "Use Node 22.16 or newer, or install webfetch again with its optional dependencies.",
    cause: new AggregateError(failures),
  });
}
