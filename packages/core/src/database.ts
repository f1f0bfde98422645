/** An open SQLite database, as packages pass it between them. One of better-sqlite3's fits. */
export interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): {
    run(...values: unknown[]): unknown;
    get(...values: unknown[]): unknown;
    all(...values: unknown[]): unknown[];
  };
  transaction(work: () => void): { immediate(): void };
  close(): unknown;
}
