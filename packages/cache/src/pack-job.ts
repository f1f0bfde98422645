import type { Page } from "@webfetch/core";
import { wordDigest } from "./offline/word-digest.js";
import { packPage } from "./source/records.js";

export interface PackedRecord {
  body: Uint8Array;
  digest: Uint8Array;
}

/** All the computing that storing a page takes. Any thread can do it. */
export function packJob(page: Page): PackedRecord {
  // In this order: the digest reads the blocks, after which they would be encoded again.
  return { body: packPage(page), digest: wordDigest(page) };
}
