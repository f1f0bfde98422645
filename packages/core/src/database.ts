/** The part of better-sqlite3's interface that packages pass between them. */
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
