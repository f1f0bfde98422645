import type { CallContext } from "./call.js";
import type { Page, Portion } from "./page/types.js";

export interface Validators {
  etag?: string;
  lastModified?: string;
}

/** What a server's `Cache-Control` asks of a copy that may be stored. */
export interface CachePolicy {
  /** For how long it may be shown without asking again. Absent if the server did not say. */
  maxAgeMs?: number;
  /** After that it may not stand in for a site that is down. */
  mustRevalidate?: boolean;
  /** It is for one user, not for a team's cache. */
  private?: boolean;
  /** It stands in for a better copy that could not be had, so a search obeys `maxAgeMs` too. */
  provisional?: boolean;
}

export interface FetchedPage {
  page: Page;
  validators: Validators;
  /** The server forbade storing it. */
  noStore: boolean;
  policy?: CachePolicy;
  /** From a private address or fetched with the operator's headers: only for the same settings. */
  restricted: boolean;
  /** Comes with a `partial` page, so that the rest can be read from the same copy. */
  file?: SourceFile;
}

export interface SourceFile {
  bytes: Uint8Array;
  contentType?: string;
}

export interface ReadLimits {
  /** Of a long PDF, read only this much. */
  portion?: Portion;
  /**
   * Runs before the page is requested and before each redirect, and refuses it by throwing. It is
   * not asked about requests to the APIs of Stack Exchange and GitHub.
   */
  beforeHop?(url: string): void;
}

/** Turns a web address into a page, or rejects with a `WebfetchError` that names what it met. */
export interface Reader {
  read(url: string, context: CallContext, limits?: ReadLimits): Promise<FetchedPage>;
  /** Asks whether a stored copy still holds. */
  revalidate(
    url: string,
    validators: Validators,
    context: CallContext,
    limits?: ReadLimits,
  ): Promise<FetchedPage | "unchanged">;
  /** Needed only by a reader that gives `partial` pages. `url` is that page's. */
  readPortion?(
    url: string,
    file: SourceFile,
    portion: Portion,
    context: CallContext,
  ): Promise<Page>;
}

/** Remembers the hosts that asked to be left alone. Times are epoch milliseconds. Never rejects. */
export interface HostCooldowns {
  /** When the host's cooldown ends, if it has one. */
  until(host: string): Promise<number | undefined>;
  start(host: string, until: number): Promise<void>;
}
