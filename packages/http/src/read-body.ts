import { pipeline, Readable, type Transform } from "node:stream";
import { constants, createBrotliDecompress, createInflateRaw, createUnzip } from "node:zlib";
import { type HttpOptions, type HttpResponse, WebfetchError } from "@webfetch/core";
import { errorCode } from "./network-errors.js";

type Chunks = AsyncIterable<Buffer>;

const MEGABYTE = 1024 * 1024;
const DEFAULT_MAX_BYTES = 20 * MEGABYTE;
/** How much of the body a `maxBytes` function gets to look at. */
const START_BYTES = 1024;
const MAX_ENCODINGS = 3;
// Browsers accept a stream that lacks its trailer, so servers get away with sending one.
const LENIENT = { chunkSize: 64 * 1024, finishFlush: constants.Z_SYNC_FLUSH };

/** The same bytes, with at least `size` of them in the first chunk. */
async function peek(chunks: Chunks, size: number): Promise<[start: Buffer, all: Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < size) {
    const next = await iterator.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* all(): Chunks {
    yield start;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [start, all()];
}

function decompressor(encoding: string, start: Buffer): Transform | undefined {
  if (start.length < 2) return undefined;
  if (encoding === "br") return createBrotliDecompress({ chunkSize: LENIENT.chunkSize });
  const magic = start.readUInt16BE();
  const isZlib = (magic & 0x0f00) === 0x0800 && magic % 31 === 0;
  if (magic === 0x1f8b || isZlib) return createUnzip(LENIENT);
  // "deflate" is often sent without its zlib wrapper, and "gzip" is sometimes not compressed at all.
  return encoding === "deflate" ? createInflateRaw(LENIENT) : undefined;
}

async function decompress(chunks: Chunks, encoding: string): Promise<Chunks> {
  const [start, all] = await peek(chunks, 2);
  const transform = decompressor(encoding, start);
  if (!transform) return all;
  return pipeline(Readable.from(all, { objectMode: false }), transform, () => {});
}

function tooLarge(host: string, limit: number): WebfetchError {
  const size = limit < MEGABYTE / 10 ? `${limit} bytes` : `${+(limit / MEGABYTE).toFixed(1)} MB`;
  return new WebfetchError("too_large", `The reply from ${host} is over the limit of ${size}.`, {
    hint: "Try a smaller document.",
  });
}

async function collect(
  wire: Chunks,
  { status, headers }: Pick<HttpResponse, "status" | "headers">,
  host: string,
  { maxBytes = DEFAULT_MAX_BYTES, onProgress }: HttpOptions,
): Promise<Buffer> {
  const encodings = headers["content-encoding"]?.toLowerCase().match(/gzip|deflate|\bbr\b/g) ?? [];
  const total = (encodings.length === 0 && Number(headers["content-length"])) || undefined;
  const limitFor = (start: Uint8Array): number => {
    const limit = typeof maxBytes === "number" ? maxBytes : maxBytes(headers, start, status);
    if (total && total > limit) throw tooLarge(host, limit);
    return limit;
  };
  if (total) limitFor(new Uint8Array());

  let decoded = wire;
  for (const encoding of encodings.reverse().slice(0, MAX_ENCODINGS)) {
    decoded = await decompress(decoded, encoding);
  }
  const [start, all] = await peek(decoded, typeof maxBytes === "number" ? 0 : START_BYTES);
  const limit = limitFor(start);

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of all) {
    size += chunk.length;
    if (size > limit) throw tooLarge(host, limit);
    chunks.push(chunk);
    onProgress?.(size, total);
  }
  return Buffer.concat(chunks, size);
}

/** The whole body, decompressed. One over the limit is refused while it streams. */
export async function readBody(...args: Parameters<typeof collect>): Promise<Buffer> {
  try {
    return await collect(...args);
  } catch (cause) {
    if (!/^(Z_|ERR__ERROR_|ERR_BROTLI)/.test(errorCode(cause))) throw cause;
    throw new WebfetchError("unreadable", `The compressed reply from ${args[2]} is damaged.`, {
      hint: "Try another source.",
      cause,
    });
  }
}
