import { hash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { deflateSync, inflateSync } from "node:zlib";
import type { Page } from "@webfetch/core";

/** A page that was costly to extract, kept so that a search which finds it need not do so again. */
export interface KeptPage {
  /** Of the file's bytes. */
  digest: string;
  packed: Uint8Array;
}

export const digestOf = (bytes: Uint8Array): string => hash("sha256", bytes);

/** Unlike JSON, this form stores a list of headings once for all the blocks that share it. */
export const keepPage = (bytes: Uint8Array, page: Page): KeptPage => ({
  digest: digestOf(bytes),
  packed: deflateSync(serialize(page), { level: 1 }),
});

/** Nothing if it is damaged, or a newer Node wrote it. */
export function unpackPage(packed: Uint8Array): Page | undefined {
  try {
    return deserialize(inflateSync(packed));
  } catch {
    return undefined;
  }
}
