import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { WebfetchError } from "webfetch";
import { BUILT_IN_FORMATS } from "webfetch/admin";

export interface LocalInput {
  bytes: Uint8Array;
  url: string;
}

/** Far above any size limit: it only stops an endless input before memory does. */
const MAX_BYTES = 1_000_000_000;
const STARTS_LIKE_A_PATH = /^(?:\.{1,2}[/\\]|\/(?!\/)|~\/|[a-z]:[/\\](?!\/)|\\\\)/i;
/** Source code is left out, since docs.rs and bun.sh are sites. */
const EXTENSIONS = [
  ...BUILT_IN_FORMATS.flatMap(({ extensions = [] }) => extensions),
  ...["png", "jpe?g", "gif", "webp", "bmp", "tiff?"],
  "json",
];
/** A document's name, alone or under a folder whose name could not be a host's. */
const NAMES_A_DOCUMENT = new RegExp(
  String.raw`^(?:(?!localhost/)[^/:.]+/[^:]*|[^/:]+)\.(?:${EXTENSIONS.join("|")})$`,
  "i",
);
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

async function* bounded(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error("it is larger than 1 GB");
    yield chunk;
  }
}

/** The file that `target` names, with any `#fragment`; nothing if it is a web address. */
function fileUrlOf(target: string): URL | undefined {
  if (/^file:/i.test(target)) return new URL(target);
  if (existsSync(target)) return pathToFileURL(target);
  const path = target.replace(/#[^/\\]*$/, "");
  if (!existsSync(path) && !STARTS_LIKE_A_PATH.test(path) && !NAMES_A_DOCUMENT.test(path))
    return undefined;
  return new URL(target.slice(path.length), pathToFileURL(path));
}

/** The bytes of standard input or of a file; nothing if `target` is a web address. */
export async function readLocalInput(target: string): Promise<LocalInput | undefined> {
  try {
    if (target === "-")
      return { bytes: await buffer(bounded(process.stdin)), url: "file:///dev/stdin" };
    const url = fileUrlOf(target);
    if (!url) return undefined;
    return { bytes: await buffer(bounded(createReadStream(fileURLToPath(url)))), url: url.href };
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new WebfetchError(
      code === "ENOENT" ? "not_found" : "unreadable",
      `Can't read ${target}: ${REASONS[code] ?? message}.`,
      {
        hint:
          code === "EISDIR"
            ? "To search a folder, use webfetch search --dir."
            : "Check the path. For a web page, start with https://.",
      },
    );
  }
}
