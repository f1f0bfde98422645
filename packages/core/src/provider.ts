import type { CallContext } from "./call.js";
import type { HttpRequest, HttpResponse } from "./http.js";
import type { Hit, SearchQuery } from "./search.js";

export interface ProviderContext extends CallContext {
  /** Sends one request to the provider's endpoint, through the proxy and under the deadline. */
  request(request: HttpRequest): Promise<HttpResponse>;
}

export interface SearchProvider {
  readonly name: string;
  /** Where queries go. Part of the cache key. */
  readonly endpoint?: string;
  /** Resolves to no hits only if there truly are none; any failure rejects. */
  search(query: SearchQuery, context: ProviderContext): Promise<Hit[]>;
}
