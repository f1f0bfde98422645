import type { CallContext } from "./call.js";
import type { Page } from "./page/types.js";

export interface Validators {
  etag?: string;
  lastModified?: string;
}

export interface FetchedPage {
  page: Page;
  validators: Validators;
  /** The server forbade storing it. */
  noStore: boolean;
  /** From a private address or fetched with the operator's headers: only for the same settings. */
  restricted: boolean;
}

/** Turns a web address into a page, or rejects with a `WebfetchError` that names what it met. */
export interface Reader {
  read(url: string, context: CallContext): Promise<FetchedPage>;
  /** Asks whether a stored copy still holds. */
  revalidate(
    url: string,
    validators: Validators,
    context: CallContext,
  ): Promise<FetchedPage | "unchanged">;
}
