import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { WebfetchError } from "webfetch";

export interface LocalInput {
  bytes: Uint8Array;
  url: string;
}

/** Far above any size limit: it only stops an endless input before memory does. */
const MAX_BYTES = 1_000_000_000;
const LOOKS_LIKE_A_PATH =
  /^(?:\.{1,2}[/\\]|\/(?!\/)|~\/|[a-z]:[/\\](?!\/)|\\\\)|^[^/:]+\.(?:html?|md|txt|pdf)$/i;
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

/** The bytes of standard input or of a file; nothing if `target` is a web address. */
export async function readLocalInput(target: string): Promise<LocalInput | undefined> {
  const isFileUrl = /^file:/i.test(target);
  if (target !== "-" && !isFileUrl && !existsSync(target) && !LOOKS_LIKE_A_PATH.test(target))
    return undefined;
  try {
    if (target === "-")
      return { bytes: await buffer(bounded(process.stdin)), url: "file:///dev/stdin" };
    const url = isFileUrl ? new URL(target) : pathToFileURL(target);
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
