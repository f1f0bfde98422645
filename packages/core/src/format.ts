import type { Page } from "./page/types.js";

/** A document as it arrived. */
export interface FormatInput {
  /** After redirects. A `file:` URL for a local file, and empty if the caller gave none. */
  url: string;
  /** In lower case and without parameters; empty if there is none. */
  mediaType: string;
  /** In lower case and without the dot; empty if there is none. */
  extension: string;
  bytes: Uint8Array;
  /** The bytes decoded, from any common encoding. */
  text(): string;
}

/** One kind of document: how to know it, and how to turn it into a page. */
export interface Format {
  /** As messages show it, such as "PDF". */
  name: string;
  /** Change it when the same bytes would give another page, so that stored pages are read anew. */
  version?: string | number;
  /** In lower case. Servers are told that these are accepted. */
  mediaTypes?: readonly string[];
  /** In lower case, without the dot. A search of a folder reads the files that have one. */
  extensions?: readonly string[];
  /** After decompression. Defaults to the limit for text. */
  maxBytes?: number;
  /**
   * Whether a document is of this format, given its first 1,024 bytes. If present it alone decides.
   * Without it the format is one of text, known by its media types and extensions.
   */
  sniff?(start: FormatInput): boolean;
  /** Import a heavy parser in here, so that it loads on first use. The page gets `document.url`. */
  read(document: FormatInput, context: { signal: AbortSignal }): Page | Promise<Page>;
  /**
   * The URL of a module whose default export is this format. With it, `read` runs in a worker
   * thread, which is stopped at the deadline. Without it, `read` runs on the caller's thread.
   */
  moduleUrl?: string;
}
