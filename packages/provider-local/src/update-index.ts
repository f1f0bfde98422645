import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type CallContext,
  isSecretFile,
  isWebfetchError,
  type Page,
  WebfetchError,
} from "@webfetch/core";
import { type FileKind, kindOf } from "./file-kinds.js";
import type { FolderIndex, IndexedFile } from "./folder-index.js";
import { type KeptPage, keepPage } from "./kept-pages.js";
import { type FileEntry, listFiles } from "./list-files.js";
import { sectionsOf } from "./sections.js";

export type Extract = (
  bytes: Uint8Array,
  source: { url: string },
  context: CallContext,
) => Promise<Page>;

export interface Folder {
  root: string;
  index: FolderIndex;
}

export interface Updating {
  extract: Extract;
  formats: readonly FileKind[];
  warn(message: string): void;
}

interface Job extends FileEntry {
  path: string;
  index: FolderIndex;
}

const MEGABYTE = 1024 * 1024;
/** No larger file is loaded, unless its format allows for it. */
const MAX_FILE_BYTES = 50 * MEGABYTE;
/** One file can be read and split while another is being extracted. */
const FILES_AT_ONCE = 2;
/** Work is saved this often, so an interrupted run resumes and other processes see it. */
const COMMIT_MS = 400;

/** A page that took this long to extract is kept. */
const COSTLY_MS = 100;

/** These say nothing about the file. */
const OUR_FAULTS = new Set(["internal", "plugin_failed"]);

/** The stamp of a file that failed for a reason that may pass. It lapses on the hour. */
function retryStamp(stamp: string): string {
  return `${stamp}:${new Date().toISOString().slice(0, 13)}`;
}

function isCurrent(stored: string | undefined, stamp: string): boolean {
  return stored === stamp || (stored !== undefined && stored === retryStamp(stamp));
}

function skipped(path: string, error: unknown): string {
  const reason = isWebfetchError(error)
    ? error.message
    : `It can't be read (${Object(error).code ?? error}).`;
  return `Skipped ${path}. ${reason}`;
}

async function readPage(
  { path, size }: Job,
  { extract, formats }: Updating,
  context: CallContext,
): Promise<{ page: Page; kept?: KeptPage }> {
  const url = pathToFileURL(path).href;
  if (size === 0) return { page: { url, title: "", blocks: [] } };
  const limit = Math.max(MAX_FILE_BYTES, kindOf(path, formats)?.maxBytes ?? 0);
  if (size > limit) {
    const message = `It is over ${Math.round(limit / MEGABYTE)} MB.`;
    throw new WebfetchError("too_large", message, { hint: "Split it." });
  }
  const bytes = await readFile(path);
  if (kindOf(path, formats)?.isOwnFile?.(bytes) === false)
    return { page: { url, title: "", blocks: [] } };
  if (isSecretFile(basename(path), bytes))
    throw new WebfetchError("file_forbidden", "It holds a private key.", { hint: "Move it." });
  const started = performance.now();
  const page = await extract(bytes, { url }, context);
  // Even a small file of a format that is not text needs a worker and a parser to start.
  const isCostly = kindOf(path, formats)?.isBinary || performance.now() - started > COSTLY_MS;
  return { page, kept: isCostly ? keepPage(bytes, page) : undefined };
}

async function indexFile(job: Job, updating: Updating, context: CallContext): Promise<IndexedFile> {
  const { path, stamp } = job;
  try {
    const { page, kept } = await readPage(job, updating, context);
    const name = basename(path);
    const sections = sectionsOf(page, `${page.title} ${name.replace(/\.\w+$/, "")}`);
    return { path, stamp, title: page.title || name, date: page.date, sections, kept };
  } catch (error) {
    context.signal.throwIfAborted();
    updating.warn(skipped(path, error));
    const isFinal = isWebfetchError(error) && !error.retryable && !OUR_FAULTS.has(error.code);
    return { path, stamp: isFinal ? stamp : retryStamp(stamp), title: "", sections: [] };
  }
}

async function runJobs(jobs: Job[], updating: Updating, context: CallContext): Promise<void> {
  const total = jobs.length;
  // Processes that start together begin at different files, and so share the work.
  const offset = Math.floor(Math.random() * total);
  const queue = [...jobs.slice(offset), ...jobs.slice(0, offset)].values();
  const unsaved = new Map<FolderIndex, IndexedFile[]>();
  let done = 0;
  let commitAt = Date.now() + COMMIT_MS;

  function commit(): void {
    for (const [index, files] of unsaved) index.write(files.splice(0), []);
    unsaved.clear();
    commitAt = Date.now() + COMMIT_MS;
  }

  async function work(): Promise<void> {
    for (const job of queue) {
      context.signal.throwIfAborted();
      if (!isCurrent(job.index.stampOf(job.path), job.stamp)) {
        const file = await indexFile(job, updating, context);
        if (!unsaved.get(job.index)?.push(file)) unsaved.set(job.index, [file]);
      }
      if (Date.now() >= commitAt) commit();
      context.emit({ type: "index", done: ++done, total });
    }
  }

  context.emit({ type: "index", done, total });
  const ends = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, work));
  commit();
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}

/** Makes each index match its folder, and resolves to the number of documents in them all. */
export async function updateIndex(
  folders: Folder[],
  updating: Updating,
  context: CallContext,
): Promise<number> {
  const jobs: Job[] = [];
  let documents = 0;
  for (const { root, index } of folders) {
    const files = await listFiles(root, updating.formats, context.signal, (path, error) =>
      updating.warn(skipped(path, error)),
    );
    const stamps = index.stamps();
    const vanished = [...stamps.keys()].filter((path) => !files.has(path));
    if (vanished.length > 0) index.write([], vanished);
    for (const [path, file] of files) {
      if (!isCurrent(stamps.get(path), file.stamp)) jobs.push({ ...file, path, index });
    }
    documents += files.size;
  }
  if (jobs.length > 0) await runJobs(jobs, updating, context);
  return documents;
}
