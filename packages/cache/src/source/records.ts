import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Block, Page } from "@webfetch/core";

const NEWLINE = 10;

export function encodeJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

export function decodeJson<T>(bytes: Uint8Array): T {
  return JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
}

export function packJson(value: unknown): Uint8Array {
  // A search waits for this, so speed counts for more than size.
  return brotliCompressSync(encodeJson(value), { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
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

interface PackedPage extends Omit<Page, "blocks"> {
  paths: (readonly string[])[];
  /** Each `path` is a place in `paths`. */
  blocks: (Omit<Block, "path"> & { path: number | readonly string[] })[];
}

export function packPage(page: Page): Uint8Array {
  const places = new Map<readonly string[], number>();
  const blocks = page.blocks.map((block) => {
    const place = places.get(block.path) ?? places.size;
    places.set(block.path, place);
    return { ...block, path: place };
  });
  return packJson({ ...page, paths: [...places.keys()], blocks } satisfies PackedPage);
}

export function unpackPage(body: Uint8Array): Page {
  const { paths, ...page } = unpackJson<PackedPage>(body);
  for (const block of page.blocks) block.path = paths[block.path as number] ?? [];
  return page as Page;
}
