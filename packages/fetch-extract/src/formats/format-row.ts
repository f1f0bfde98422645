import type { Format, FormatInput, Page, Picture, Portion } from "@webfetch/core";
import type { HtmlOptions, HtmlResult } from "../html/read-html.js";

export type Extractor = NonNullable<HtmlOptions["extractor"]>;

/** Only HTML can refresh or be an obstacle; other formats give just the page. */
export type Reading = HtmlResult & {
  /** Nothing was read, since the job was `onlyIfShort`. */
  isLong?: true;
  picture?: Picture;
};

/** What is asked of a format that reads page by page. */
export interface PagesJob extends Portion {
  /** When to stop and give the pages read so far, in epoch milliseconds. */
  until?: number;
  onlyIfShort?: boolean;
}

/** How to draw a picture. Plain data, for a worker. */
export interface PictureJob {
  pageNumber?: number;
  maxMegapixels?: number;
  mediaType?: Picture["mediaType"];
}

export interface ReadContext {
  signal: AbortSignal;
  extractor?: Extractor;
  pages?: PagesJob;
  picture?: PictureJob;
  maxUnpackedBytes?: number;
}

/** A row of the table of formats. Any `Format` is one; the rest is what built-in ones may add. */
export interface FormatRow extends Omit<Format, "read"> {
  read(document: FormatInput, context: ReadContext): Page | Promise<Page | Reading>;
  /** Whether `read` would be done sooner than a worker could start. By default it is not. */
  isQuick?(document: FormatInput, context: ReadContext): boolean;
  /** For a document that is not quick: its reading, if that proves cheap after all. */
  skim?(document: FormatInput, context: ReadContext): Promise<Reading | undefined>;
  /** How long `read` may take. By default only the call's deadline holds. */
  timeoutMs?: number;
  /** Its weight in the Accept header. Defaults to 0.8. */
  quality?: number;
  /** Media types that it is known by, but that servers are not asked for. */
  otherMediaTypes?: RegExp;
  /** File names that it is known by, but that a search of a folder leaves out. */
  otherNames?: RegExp;
  /** For a search of a folder: whether a file that has one of its extensions, and begins so, is one. */
  isOwnFile?(start: Uint8Array): boolean;
  /** It is never text, so a string is never sniffed for it. */
  isBinary?: boolean;
  /** The reader's option that replaces `maxBytes`, and how a refusal speaks of it. */
  sizeSetting?: {
    option: "maxPdfBytes" | "maxImageBytes" | "maxArchiveBytes";
    variable: string;
    plural: string;
  };
}
