import type { HttpRequest, HttpResponse } from "./http.js";
import type { Page } from "./page/types.js";

export interface SiteContext {
  /** Fires at the page's deadline, or when the caller gives up. */
  signal: AbortSignal;
  /** Under the address guard, the limit for text and that deadline. Resolves for any HTTP status. */
  request(request: HttpRequest): Promise<HttpResponse>;
  /** Reads a document of any known format, such as the HTML or Markdown inside an API's reply. */
  extract(
    document: Uint8Array | string,
    origin: { url: string; contentType?: string },
  ): Promise<Page>;
}

/** The whole page; or addresses that have it in a better form, best first; or nothing, to decline. */
export type SiteResult = Page | readonly string[] | undefined;

/** A better way to read the pages of one site. */
export interface SiteHandler {
  /** As messages show it, such as "GitHub". */
  name: string;
  /** Change it when the same address would give another page, so that stored pages are read anew. */
  version?: string | number;
  /** Whether `read` should be asked. It is called for every address, so it has to be quick. */
  matches(url: URL): boolean;
  read(url: URL, context: SiteContext): SiteResult | Promise<SiteResult>;
}
