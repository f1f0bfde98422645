import { WebfetchError } from "@webfetch/core";
import { type Database, firstValue } from "../sqlite/database.js";

/** "wbfc" in the file's header tells our files from other programs'. */
const APPLICATION_ID = 0x77626663;

/**
 * Step N takes a file from version N to N + 1. A released step never changes, and each version has
 * a file in test/fixtures.
 */
const MIGRATIONS = [
  `CREATE TABLE entries (
     id INTEGER PRIMARY KEY,
     key TEXT NOT NULL UNIQUE,
     expires_at INTEGER,
     used_at REAL NOT NULL,
     digest BLOB
   );
   CREATE INDEX entries_by_use ON entries (used_at) WHERE expires_at IS NOT NULL;
   -- Apart from the entries, so that scanning or touching those moves no large value.
   CREATE TABLE bodies (
     id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
     value BLOB NOT NULL
   );
   CREATE TABLE claims (
     name TEXT PRIMARY KEY,
     holder TEXT NOT NULL,
     expires_at INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE counters (name TEXT PRIMARY KEY, total INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE paces (key TEXT PRIMARY KEY, state TEXT NOT NULL) WITHOUT ROWID;`,
  // Version 1 kept pages under addresses with a user:password@. A record starts {"url":"https://
  `DELETE FROM entries WHERE id IN (
     SELECT id FROM (
       SELECT id, substr(CAST(substr(value, 1, 65536) AS TEXT), 16) AS rest
       FROM entries JOIN bodies USING (id) WHERE key GLOB 'page:*'
     ) WHERE instr(substr(rest, 1, instr(substr(rest, 2), '/')), '@') > 0
   );`,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** The version of a file that this release may write to. Throws for any other file. */
export function usableVersion(database: Database): number {
  const { version, owner, tables } = database
    .prepare(
      `SELECT user_version AS version, application_id AS owner,
              (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as { version: number; owner: number; tables: number };
  if (version > SCHEMA_VERSION) {
    throw new WebfetchError("cache_failed", `${database.path} is from a newer webfetch.`, {
      hint: "Upgrade, or name another file in WEBFETCH_CACHE.",
    });
  }
  if (owner !== APPLICATION_ID && tables > 0) {
    throw new WebfetchError("cache_failed", `${database.path} is another program's database.`, {
      hint: "Name another file in WEBFETCH_CACHE.",
    });
  }
  return version;
}

function rowsChanged(database: Database): unknown {
  return firstValue(database.prepare("SELECT total_changes()").get());
}

/** Rewrites the file and empties its log, where earlier copies of a deleted row may linger. */
function scrub(database: Database): void {
  try {
    database.exec("VACUUM");
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // Busy, or short of space. The rows themselves are overwritten already.
  }
}

export function migrate(database: Database): void {
  if (usableVersion(database) === SCHEMA_VERSION) return;
  const upgrade = database.transaction(() => {
    // Asked again under the lock: another process may have just done it.
    for (const step of MIGRATIONS.slice(usableVersion(database))) database.exec(step);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
    database.exec(`PRAGMA user_version = ${SCHEMA_VERSION}`);
  });
  const before = rowsChanged(database);
  database.exec("PRAGMA secure_delete = ON");
  upgrade.immediate();
  database.exec("PRAGMA secure_delete = OFF");
  if (rowsChanged(database) !== before) scrub(database);
}
