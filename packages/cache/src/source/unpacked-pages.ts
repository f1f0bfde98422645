import type { Page } from "@webfetch/core";
import { createLru } from "../create-lru.js";
import { unpackPage } from "./records.js";

/** In packed bytes. A page takes some ten times that once unpacked. */
const MAX_BYTES = 1_500_000;
const MAX_PAGES = 200;

/**
 * Packs and unpacks pages, and keeps the latest few at hand: unpacking is most of what a repeated
 * search costs the cache. A page is reused only for the very bytes it came from, so it is never
 * older than what the store holds.
 */
export class UnpackedPages {
  readonly #recent = createLru<{ body: Uint8Array; page: Page }>({
    max: MAX_PAGES,
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_BYTES / 4,
    sizeCalculation: ({ body }) => body.length,
  });
  readonly #everKept = new WeakSet<Page>();

  unpack(key: string, body: Uint8Array, checksum?: string): Page {
    const known = this.#recent.get(key);
    const page =
      known && Buffer.compare(known.body, body) === 0 ? known.page : unpackPage(body, checksum);
    this.keep(key, body, page);
    return page;
  }

  /** The page, or a copy if changing it would change what others are served. */
  detach(page: Page): Page {
    return this.#everKept.has(page) ? structuredClone(page) : page;
  }

  /** From now on others may be served this page. */
  share(page: Page): void {
    this.#everKept.add(page);
  }

  keep(key: string, body: Uint8Array, page: Page): void {
    // A copy, because the bytes may be a view of a far larger buffer.
    this.#recent.set(key, { body: new Uint8Array(body), page });
    if (this.#recent.has(key)) this.share(page);
  }
}
