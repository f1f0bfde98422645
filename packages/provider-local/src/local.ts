import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Database } from "@webfetch/core";
import {
  abortError,
  type CallContext,
  createSlots,
  type Page,
  type SearchProvider,
  untilAborted,
} from "@webfetch/core";
import { DEFAULT_KINDS, type FileKind, kindNames } from "./file-kinds.js";
import { queryTerms } from "./index-terms.js";
import { Indexes } from "./indexes.js";
import { digestOf, unpackPage } from "./kept-pages.js";
import { scoreFiles } from "./score-files.js";
import { type Extract, type Folder, updateIndex } from "./update-index.js";

export interface LocalOptions {
  folders: readonly string[];
  /** Turns a file's bytes into a page. The extension in `url` tells its format. */
  extract: Extract;
  /** The formats that `extract` reads, whose extensions choose the files. Default: HTML, Markdown, text and PDF. */
  formats?: readonly FileKind[];
  /** Stands for whatever makes `extract` read files differently. Each value has its own index. */
  variant?: string;
  /** Opens the database that keeps the index between runs. Without one it is kept in memory. */
  openDatabase?: () => Database | undefined;
}

export interface LocalProvider extends SearchProvider {
  /**
   * Brings the index up to date, with `index` events for progress. Every search does this too, but
   * under its deadline, which a first index of a large folder can outlast.
   */
  update(context: CallContext): Promise<void>;
  /** The page that indexing made of a file with these bytes, if that was costly enough to keep. */
  keptPage?(url: string, bytes: Uint8Array): Promise<Page | undefined>;
  /** Closes the database. A later call opens it again. */
  close(): void;
}

/** A search that directly follows `update` doesn't repeat a check that took longer than this. */
const SLOW_CHECK_MS = 15;
const DIRECTLY_MS = 100;

/** Searches the documents in some folders. Its hits are `file:` URLs. */
export function local(options: LocalOptions): LocalProvider {
  const { folders, extract, formats = DEFAULT_KINDS, variant, openDatabase } = options;
  const paths = folders.map((folder) => resolve(folder));
  const indexes = new Indexes(paths, openDatabase, variant);
  const warned = new Set<string>();
  const line = createSlots(1);
  let documents = 0;
  let checkedUntil = 0;

  /** Calls take turns, so that no file is indexed twice and no search sees half an update. */
  async function inTurn<T>(context: CallContext, then: (folders: Folder[]) => T): Promise<T> {
    const { signal } = context;
    const warn = (message: string): void => {
      if (!warned.has(message)) context.emit({ type: "warning", message });
      warned.add(message);
    };
    const turn = line("index", signal, () => {
      signal.throwIfAborted();
      return indexes.use(warn, async (opened) => {
        const isChecked = performance.now() < checkedUntil;
        checkedUntil = 0;
        if (!isChecked) documents = await updateIndex(opened, { extract, formats, warn }, context);
        return then(opened);
      });
    });
    return untilAborted(turn, signal).catch((error: unknown) => {
      throw signal.aborted ? abortError(signal) : error;
    });
  }

  return {
    name: "local",
    endpoint: paths.map((path) => pathToFileURL(path).href).join(" "),
    supports: { files: true },
    maxStorageMs: 0,
    async update(context) {
      checkedUntil = 0;
      const started = performance.now();
      await inTurn(context, () => {});
      const now = performance.now();
      if (now - started > SLOW_CHECK_MS) checkedUntil = now + DIRECTLY_MS;
    },
    async search({ query, count }, context) {
      const found = await inTurn(context, (opened) =>
        scoreFiles(
          opened.map(({ index }) => index),
          queryTerms(query),
        ),
      );
      if (documents === 0) {
        context.note(
          `There is no ${kindNames(formats)} file in ${paths.join(", ")}. Links are not followed.`,
        );
      }
      return found.slice(0, count).map(({ path, title, snippet, date }) => ({
        url: pathToFileURL(path).href,
        title,
        snippet,
        ...(date && { date }),
      }));
    },
    async keptPage(url, bytes) {
      const path = fileURLToPath(url);
      const kept = await indexes
        .use(
          () => {},
          async (opened) => opened.map(({ index }) => index.keptPage(path)).find(Boolean),
        )
        .catch(() => undefined);
      const page = kept?.digest === digestOf(bytes) ? unpackPage(kept.packed) : undefined;
      return page && { ...page, url };
    },
    close: () => indexes.close(),
  };
}
