import { pipeline, Readable, type Transform } from "node:stream";
import {
  createBrotliDecompress,
  createInflateRaw,
  createUnzip,
  type InflateRaw,
  inflateRawSync,
} from "node:zlib";
import { errorCode } from "./network-errors.js";

type Chunks = AsyncIterable<Buffer>;
type Compression = "gzip" | "zlib" | "raw" | "br";

/** What zlib and Brotli say when the input ends before the stream does. */
export const ENDED_EARLY = "Z_BUF_ERROR";

const OPTIONS = { chunkSize: 64 * 1024 };
const TRAILER_BYTES = { gzip: 8, zlib: 4 };
/** Bounds the input kept for a second look. A longer stream must have its trailer. */
const MAX_KEPT_BYTES = 32 * 1024 * 1024;

/** Goes by the first bytes: "deflate" often lacks its zlib wrapper, and "gzip" may be plain. */
export function compressionOf(encoding: string, start: Buffer): Compression | undefined {
  if (start.length === 0) return undefined;
  if (encoding === "br") return "br";
  if (start.length === 1) return "zlib";
  const magic = start.readUInt16BE();
  if (magic === 0x1f8b) return "gzip";
  if ((magic & 0x0f00) === 0x0800 && magic % 31 === 0) return "zlib";
  return encoding === "deflate" ? "raw" : undefined;
}

/** RFC 1952, section 2.3: ten bytes, then the optional fields that the flags name. */
function gzipHeaderLength(stream: Buffer): number {
  const flags = stream[3] ?? 0;
  let length = 10;
  if (flags & 4) length += 2 + stream.readUInt16LE(length);
  for (const text of [8, 16]) {
    if (flags & text) length = stream.indexOf(0, length) + 1 || stream.length;
  }
  return flags & 2 ? length + 2 : length;
}

/** All the content of a stream of `size` bytes, if it lacks nothing but its checksum. */
function contentWithoutTrailer(
  compression: "gzip" | "zlib",
  stream: Buffer,
  size: number,
): Buffer | undefined {
  try {
    const header = compression === "gzip" ? gzipHeaderLength(stream) : 2;
    const { buffer, engine } = inflateRawSync(stream.subarray(header), {
      info: true,
    }) as unknown as { buffer: Buffer; engine: InflateRaw };
    return size - header - engine.bytesWritten < TRAILER_BYTES[compression] ? buffer : undefined;
  } catch {
    return undefined;
  }
}

function through(chunks: Chunks, transform: Transform): Chunks {
  return pipeline(Readable.from(chunks, { objectMode: false }), transform, () => {});
}

/**
 * Browsers accept a stream that lacks its trailer, so servers get away with sending one. zlib's own
 * lenient mode would forgive a cut anywhere, so a stream that ends early is read again without it.
 */
async function* unzip(chunks: Chunks, compression: "gzip" | "zlib"): Chunks {
  const kept: Buffer[] = [];
  let [read, written] = [0, 0];
  async function* keeping(): Chunks {
    for await (const chunk of chunks) {
      read += chunk.length;
      if (read <= MAX_KEPT_BYTES) kept.push(chunk);
      yield chunk;
    }
  }
  try {
    for await (const chunk of through(keeping(), createUnzip(OPTIONS))) {
      written += chunk.length;
      yield chunk;
    }
  } catch (error) {
    if (errorCode(error) !== ENDED_EARLY) throw error;
    const content = contentWithoutTrailer(compression, Buffer.concat(kept), read);
    if (!content) throw error;
    yield content.subarray(written);
  }
}

/** The content of a compressed stream. Throws `ENDED_EARLY` if any of it is missing. */
export function inflate(chunks: Chunks, compression: Compression): Chunks {
  if (compression === "br") return through(chunks, createBrotliDecompress(OPTIONS));
  if (compression === "raw") return through(chunks, createInflateRaw(OPTIONS));
  return unzip(chunks, compression);
}
