import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import type { Database } from "@webfetch/core";
import type { Candidate, FolderIndex, IndexedFile } from "./folder-index.js";
import type { KeptPage } from "./kept-pages.js";

/**
 * Part of every table's name, so releases that differ can share a file without reading each
 * other's tables. Raise it when the tables change, or the way files become pages, terms and sections.
 */
const SCHEMA_VERSION = 2;

interface FileRow {
  stamp: string;
  first: number;
  count: number;
}

function dropVanishedFolders(database: Database): void {
  const rows = database.prepare("SELECT id, path FROM folders").all() as {
    id: string;
    path: string;
  }[];
  for (const { id } of rows.filter(({ path }) => !existsSync(path))) {
    for (const table of ["files", "sections", "pages"])
      database.exec(`DROP TABLE IF EXISTS "${table}_${id}"`);
    database.prepare("DELETE FROM folders WHERE id = ?").run(id);
  }
}

/** Each folder has its own tables, so that one folder's words don't sway the ranking in another. */
function createTables(database: Database, id: string, root: string): void {
  // Looking first spares a search the write lock, which another process may hold.
  if (database.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").get(`files_${id}`)) return;
  const create = database.transaction(() => {
    database.exec(`
      CREATE TABLE IF NOT EXISTS folders (id TEXT PRIMARY KEY, path TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS files_${id} (
        path TEXT PRIMARY KEY, stamp TEXT NOT NULL, title TEXT NOT NULL, date TEXT,
        first INTEGER NOT NULL, count INTEGER NOT NULL
      );
      CREATE TABLE IF NOT EXISTS pages_${id} (
        path TEXT PRIMARY KEY, digest TEXT NOT NULL, packed BLOB NOT NULL
      );
      CREATE VIRTUAL TABLE IF NOT EXISTS sections_${id} USING fts5(
        head, body, weight UNINDEXED, snippet UNINDEXED, path UNINDEXED,
        tokenize = "ascii tokenchars '_.,+#'"
      )`);
    database.prepare("INSERT OR REPLACE INTO folders VALUES (?, ?)").run(id, root);
    dropVanishedFolders(database);
  });
  create.immediate();
}

function anyOf(terms: string[]): string {
  return terms.map((term) => `"${term.replaceAll('"', '""')}"`).join(" OR ");
}

/** A folder's index in FTS5. Text is stored as its terms, so the tokenizer only splits on spaces. */
export function sqliteIndex(database: Database, root: string, variant?: string): FolderIndex {
  const key = variant ? `${root}\0${variant}` : root;
  const id = `v${SCHEMA_VERSION}_${createHash("sha256").update(key).digest("hex").slice(0, 16)}`;
  createTables(database, id, root);
  const [files, sections, pages] = [`files_${id}`, `sections_${id}`, `pages_${id}`];
  const sql = {
    stamps: database.prepare(`SELECT path, stamp FROM ${files}`),
    file: database.prepare(`SELECT stamp, first, count FROM ${files} WHERE path = ?`),
    total: database.prepare(`SELECT total(count) AS n FROM ${files}`),
    lastRow: database.prepare(`SELECT rowid AS n FROM ${sections} ORDER BY rowid DESC LIMIT 1`),
    frequency: database.prepare(`SELECT count(*) AS n FROM ${sections} WHERE ${sections} MATCH ?`),
    addFile: database.prepare(`INSERT INTO ${files} VALUES (?, ?, ?, ?, ?, ?)`),
    addSection: database.prepare(
      `INSERT INTO ${sections} (rowid, head, body, weight, snippet, path) VALUES (?, ?, ?, ?, ?, ?)`,
    ),
    page: database.prepare(`SELECT digest, packed FROM ${pages} WHERE path = ?`),
    addPage: database.prepare(`INSERT INTO ${pages} VALUES (?, ?, ?)`),
    removePage: database.prepare(`DELETE FROM ${pages} WHERE path = ?`),
    removeFile: database.prepare(`DELETE FROM ${files} WHERE path = ?`),
    removeSections: database.prepare(`DELETE FROM ${sections} WHERE rowid >= ? AND rowid < ?`),
    candidates: database.prepare(`
      SELECT best.*, title, date
      FROM (SELECT * FROM ${sections} WHERE ${sections} MATCH ? ORDER BY rank LIMIT ?) AS best
      JOIN ${files} USING (path)`),
  };
  const numberIn = (row: unknown): number => (row as { n: number } | undefined)?.n ?? 0;
  const fileRow = (path: string): FileRow | undefined => sql.file.get(path) as FileRow | undefined;

  function remove(path: string): void {
    const row = fileRow(path);
    if (!row) return;
    sql.removeSections.run(BigInt(row.first), BigInt(row.first + row.count));
    sql.removeFile.run(path);
    sql.removePage.run(path);
  }

  function add(file: IndexedFile, first: number): void {
    const { path, stamp, title, date = null } = file;
    sql.addFile.run(path, stamp, title, date, first, file.sections.length);
    if (file.kept) sql.addPage.run(path, file.kept.digest, file.kept.packed);
    for (const [at, { head, body, weight, snippet }] of file.sections.entries()) {
      sql.addSection.run(BigInt(first + at), head, body, weight, snippet, path);
    }
  }

  return {
    stamps() {
      const rows = sql.stamps.all() as { path: string; stamp: string }[];
      return new Map(rows.map(({ path, stamp }) => [path, stamp]));
    },
    stampOf: (path) => fileRow(path)?.stamp,
    keptPage: (path) => sql.page.get(path) as KeptPage | undefined,
    write(written, removed) {
      const commit = database.transaction(() => {
        for (const path of [...removed, ...written.map((file) => file.path)]) remove(path);
        let next = numberIn(sql.lastRow.get()) + 1;
        for (const file of written) {
          add(file, next);
          next += file.sections.length;
        }
      });
      commit.immediate();
    },
    sectionCount: () => numberIn(sql.total.get()),
    frequency: (term) => numberIn(sql.frequency.get(anyOf([term]))),
    candidates: (terms, limit) => sql.candidates.all(anyOf(terms), limit) as Candidate[],
  };
}
