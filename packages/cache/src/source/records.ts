import { hash } from "node:crypto";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Page } from "@webfetch/core";
import { decodePage, encodePage } from "@webfetch/core/page";

const NEWLINE = 10;

export function encodeJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

export function decodeJson<T>(bytes: Uint8Array): T {
  return JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
}

/** Every fresh page goes through this, so speed counts for more than size. */
function compress(bytes: Uint8Array): Uint8Array {
  return brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
}

export function packJson(value: unknown): Uint8Array {
  return compress(encodeJson(value));
}

export function unpackJson<T>(bytes: Uint8Array): T {
  return decodeJson(brotliDecompressSync(bytes));
}

/** A line of JSON and then bytes, so that the line can be read or replaced on its own. */
export function joinRecord(head: unknown, body: Uint8Array): Uint8Array {
  return Buffer.concat([encodeJson(head), Uint8Array.of(NEWLINE), body]);
}

export function splitRecord<Head>(bytes: Uint8Array): Head & { body: Uint8Array } {
  const end = bytes.indexOf(NEWLINE);
  return { ...decodeJson<Head>(bytes.subarray(0, end)), body: bytes.subarray(end + 1) };
}

export const packPage = (page: Page): Uint8Array => compress(encodePage(page));

export const checksumOf = (body: Uint8Array): string => hash("sha256", body, "base64url");

/** Throws if it is damaged. Without a checksum, as the first release stored it, only parsing can tell. */
export function unpackPage(body: Uint8Array, checksum?: string): Page {
  if (checksum && checksum !== checksumOf(body)) throw new Error("A stored page is damaged.");
  const page = decodePage(brotliDecompressSync(body));
  return checksum ? page : { ...page };
}
