import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type Libsql from "libsql";
import type { Driver, Statement } from "./connection.js";

type Query = (...values: unknown[]) => unknown[];

function decode(value: unknown, isText: unknown): unknown {
  return isText ? (value as Buffer).toString() : value;
}

/** Text that isn't UTF-8, as in a damaged file, makes libsql abort. So we select it as bytes. */
function select(database: Libsql.Database, sql: string, names: string[]): Query {
  const columns = names.map((_, at) => `c${at}`);
  const pairs = columns.map(
    (name) =>
      `iif(typeof(${name}) = 'text', CAST(${name} AS BLOB), ${name}), typeof(${name}) = 'text'`,
  );
  const statement = database
    .prepare(`WITH q (${columns}) AS (${sql.replace(/;\s*$/, "")}) SELECT ${pairs} FROM q`)
    .raw();
  const named = (row: unknown[]): unknown =>
    Object.fromEntries(names.map((name, at) => [name, decode(row[2 * at], row[2 * at + 1])]));
  return (...values) => (statement.all(values) as unknown[][]).map(named);
}

function prepare(database: Libsql.Database, sql: string): Statement {
  const statement = database.prepare(sql);
  const all: Query = /^\s*SELECT\b/i.test(sql)
    ? select(
        database,
        sql,
        statement.columns().map(({ name }) => name),
      )
    : (...values) => statement.all(values);
  return {
    all,
    get: (...values) => all(...values)[0],
    run(...values) {
      // Asking a closed database for `inTransaction` aborts the process.
      if (database.open && database.inTransaction) return statement.run(values);
      // A write that meets a lock is never reset, and fails every later COMMIT. So we lock first.
      return database.transaction(() => statement.run(values)).immediate();
    },
  };
}

/** libsql keeps a closed file open until its statements are collected, so we do what closing would. */
function settle(database: Libsql.Database): void {
  try {
    if (database.inTransaction) database.exec("ROLLBACK");
    database.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // The log stays, and the next connection reads it.
  }
}

export function loadLibsql(): Driver {
  const Sqlite: typeof Libsql = createRequire(import.meta.url)("libsql");
  return (path, readOnly) => {
    // It ignores its `readonly` option.
    const database = new Sqlite(readOnly ? `${pathToFileURL(path)}?mode=ro` : path);
    return {
      exec: (sql) => database.exec(sql),
      prepare: (sql) => prepare(database, sql),
      close() {
        if (!readOnly) settle(database);
        database.close();
      },
    };
  };
}
