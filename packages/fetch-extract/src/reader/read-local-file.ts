import { constants } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { isSecretFile, isWebfetchError, WebfetchError } from "@webfetch/core";
import type { SizeLimit } from "../document/size-limit.js";

/** The size limit of a file that begins so. */
type LimitFor = (start: Uint8Array) => SizeLimit;

// Opening a named pipe would otherwise wait for ever. Windows has neither flag.
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NONBLOCK ?? 0) | (constants.O_NOFOLLOW ?? 0);

const MAX_PATH_LENGTH = 4096;

function forbidden(message: string, hint: string): WebfetchError {
  return new WebfetchError("file_forbidden", message, { hint });
}

const outside = (): WebfetchError =>
  forbidden(
    "The file is outside the folders that may be read.",
    "Name its folder in WEBFETCH_DIRS or with --dir.",
  );

/** For each folder that holds `path`, the names that lead from it to `path`. */
function waysTo(path: string, folders: readonly string[]): string[][] {
  return folders
    .map((folder) => relative(folder, path))
    .filter((way) => !isAbsolute(way))
    .map((way) => way.split(sep))
    .filter(([first]) => first !== "..");
}

function refuseHidden(ways: string[][]): void {
  const isHidden = (name: string): boolean => /^(\.|node_modules$)/i.test(name);
  if (ways.length === 0 || !ways.every((way) => way.some(isHidden))) return;
  throw forbidden("Dotfiles and node_modules are never read.", "Ask for another file.");
}

function refuseSecret(path: string, start?: Uint8Array): void {
  if (!isSecretFile(basename(path), start)) return;
  throw forbidden("Key and environment files are never read.", "Ask for another file.");
}

function pathOf(fileUrl: string): string {
  try {
    const path = fileURLToPath(fileUrl);
    if (path.length <= MAX_PATH_LENGTH) return path;
  } catch {}
  throw new WebfetchError("invalid_url", "The address is not a file URL of this machine.", {
    hint: "Write it as file:///folder/name.md.",
  });
}

/** The real path of as much of `path` as exists, and then the rest. */
async function resolveLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(await resolveLinks(parent), basename(path));
  }
}

/** The answer for a path outside the folders is the same whether or not it exists. */
async function permittedPath(fileUrl: string, folders: readonly string[]): Promise<string> {
  const asked = pathOf(fileUrl);
  const realFolders = await Promise.all(folders.map(resolveLinks));
  const askedWays = waysTo(asked, [...folders, ...realFolders]);
  refuseHidden(askedWays);
  // Even looking at a network share would contact its host.
  if (askedWays.length === 0 && asked.startsWith("\\\\")) throw outside();
  const real = await resolveLinks(asked);
  const realWays = waysTo(real, realFolders);
  if (realWays.length === 0) throw outside();
  refuseHidden(realWays);
  refuseSecret(asked);
  refuseSecret(real);
  return real;
}

async function readRegularFile(path: string, limitFor: LimitFor): Promise<Uint8Array> {
  const file = await open(path, OPEN_FLAGS);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) {
      throw forbidden("The path is a folder or a device, not a file.", "Name one file.");
    }
    const { buffer, bytesRead } = await file.read(Buffer.alloc(1024), { position: 0 });
    const start = buffer.subarray(0, bytesRead);
    refuseSecret(path, start);
    const limit = limitFor(start);
    if (stats.size > limit.bytes) throw limit.refusal();
    return await file.readFile();
  } finally {
    await file.close();
  }
}

function fileError(cause: unknown): WebfetchError {
  if (isWebfetchError(cause)) return cause;
  const { code } = cause as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") {
    return new WebfetchError("not_found", "There is no such file.", {
      hint: "Check the path, or search for the file.",
    });
  }
  return new WebfetchError("unreadable", `The file could not be opened (${code}).`, {
    hint: "Check its path and permissions.",
    cause,
  });
}

/** The bytes of a regular, visible file whose real path lies inside one of `folders`. */
export async function readLocalFile(
  fileUrl: string,
  folders: readonly string[],
  limitFor: LimitFor,
): Promise<Uint8Array> {
  try {
    return await readRegularFile(await permittedPath(fileUrl, folders), limitFor);
  } catch (error) {
    throw fileError(error);
  }
}
