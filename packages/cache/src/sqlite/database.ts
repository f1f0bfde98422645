import type { Connection, Statement } from "./connection.js";

/** SQLite's result codes, by number. */
const RESULT_CODES =
  `OK ERROR INTERNAL PERM ABORT BUSY LOCKED NOMEM READONLY INTERRUPT IOERR CORRUPT
  NOTFOUND FULL CANTOPEN PROTOCOL EMPTY SCHEMA TOOBIG CONSTRAINT MISMATCH MISUSE NOLFS AUTH FORMAT
  RANGE NOTADB`.split(/\s+/);

/** Gives a failure the `code` that better-sqlite3 would, such as `SQLITE_BUSY`. */
function withSqliteCodes<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { errcode, rawCode } = Object(error);
    // The higher bits only refine the code.
    const result = (errcode ?? rawCode) & 0xff;
    if (result) Object(error).code = `SQLITE_${RESULT_CODES[result]}`;
    throw error;
  }
}

/** An open database that behaves the same over every driver. */
export class Database {
  readonly path: string;
  readonly #connection: Connection;
  #closed = false;

  constructor(path: string, connect: () => Connection) {
    this.path = path;
    this.#connection = withSqliteCodes(connect);
  }

  exec(sql: string): void {
    withSqliteCodes(() => this.#connection.exec(sql));
  }

  prepare(sql: string): Statement {
    const statement = withSqliteCodes(() => this.#connection.prepare(sql));
    return {
      run: (...values) => withSqliteCodes(() => statement.run(...values)),
      get: (...values) => withSqliteCodes(() => statement.get(...values)),
      all: (...values) => withSqliteCodes(() => statement.all(...values)),
    };
  }

  transaction<T>(work: () => T): { immediate(): T } {
    return {
      immediate: () => {
        this.exec("BEGIN IMMEDIATE");
        try {
          const result = work();
          this.exec("COMMIT");
          return result;
        } catch (error) {
          this.#rollBack();
          throw error;
        }
      },
    };
  }

  close(): void {
    // A second close throws in node:sqlite, and would abort the process in libsql.
    if (this.#closed) return;
    this.#closed = true;
    this.#connection.close();
  }

  #rollBack(): void {
    try {
      this.exec("ROLLBACK");
    } catch {
      // After some failures, such as a full disk, SQLite has rolled back by itself.
    }
  }
}

/** The first column of a row, if there is a row. */
export function firstValue(row: unknown): unknown {
  return Object.values(row ?? {})[0];
}
