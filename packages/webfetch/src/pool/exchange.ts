import type { Page } from "@webfetch/core";
import { decodePage, encodePage } from "@webfetch/core/page";

// Threads exchange the `page` or `pages` of a job as bytes, which cost little to pass on.

function withPages<From, To>(value: unknown, convert: (page: From) => To): unknown {
  const { page, pages } = Object(value) as { page?: From; pages?: From[] };
  if (page) return { ...(value as object), page: convert(page) };
  return pages ? { ...(value as object), pages: pages.map(convert) } : value;
}

/** What to send, and the buffers in it that can be handed over without a copy. */
export function toSend(value: unknown): { message: unknown; buffers: ArrayBuffer[] } {
  const buffers: ArrayBuffer[] = [];
  const message = withPages(value, (page: Page) => {
    const bytes = encodePage(page);
    // A small one is a view of a buffer that Node shares.
    if (bytes.length === bytes.buffer.byteLength) buffers.push(bytes.buffer as ArrayBuffer);
    return bytes;
  });
  return { message, buffers };
}

export const received = (message: unknown): unknown => withPages(message, decodePage);
