import { type HttpOptions, type HttpResponse, WebfetchError } from "@webfetch/core";
import { compressionOf, ENDED_EARLY, inflate } from "./inflate.js";
import { cutShort, errorCode } from "./network-errors.js";

type Chunks = AsyncIterable<Buffer>;

const MEGABYTE = 1024 * 1024;
const DEFAULT_MAX_BYTES = 20 * MEGABYTE;
/** How much of the body a `maxBytes` function gets to look at. */
const START_BYTES = 1024;
const MAX_ENCODINGS = 3;
const BROKEN_OFF =
  /^(UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH|ECONNRESET|HPE_\w+|HTTPParserError)$/;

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

async function decompress(chunks: Chunks, encoding: string): Promise<Chunks> {
  const [start, all] = await peek(chunks, 2);
  const compression = compressionOf(encoding, start);
  return compression ? inflate(all, compression) : all;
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
    const code = errorCode(cause);
    if (code === ENDED_EARLY || BROKEN_OFF.test(code)) throw cutShort(args[2]);
    if (!/^(Z_|ERR__ERROR_|ERR_BROTLI)/.test(code)) throw cause;
    throw new WebfetchError("unreadable", `The compressed reply from ${args[2]} is damaged.`, {
      hint: "Try another source.",
      cause,
    });
  }
}
