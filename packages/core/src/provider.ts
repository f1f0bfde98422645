import type { CallContext } from "./call.js";
import type { HttpRequest, HttpResponse } from "./http.js";
import type { Hit, SearchQuery } from "./search.js";

export interface ProviderContext extends CallContext {
  /** Sends one request to the provider's endpoint, through the proxy and under the deadline. */
  request(request: HttpRequest): Promise<HttpResponse>;
  /** Adds a short sentence to the reply, if this provider's hits are used. */
  note(text: string): void;
}

/** The filters a provider applies itself. Domain filters are always enforced on its hits. */
export interface ProviderSupports {
  timeRange?: boolean;
  language?: boolean;
  region?: boolean;
  safeSearch?: boolean;
  /** It searches this machine: its hits may be `file:` URLs, and are never stored. */
  files?: boolean;
}

/** At most `requests` at once, and at most that many in any `perMs` milliseconds. */
export interface Pace {
  requests: number;
  perMs: number;
}

export interface ProviderTraits {
  readonly name: string;
  /** Where queries go. Part of the cache key. */
  readonly endpoint?: string;
  readonly supports?: ProviderSupports;
  /** Unpaced if absent. A rate that the engine announces in its headers replaces it. */
  readonly pace?: Pace;
  /** The longest its hits may be stored; 0 means not at all. */
  readonly maxStorageMs?: number;
  /** Its hits are for the person who asked, so a team's cache neither keeps nor shows them. */
  readonly personal?: boolean;
  /** The one domain it covers, if it is not a search of the whole web. */
  readonly site?: string;
  /** Tells apart users of one endpoint whose quotas are separate. Never a secret. */
  readonly account?: string;
}

export interface SearchProvider extends ProviderTraits {
  /** Resolves to no hits only if there truly are none; any failure rejects. */
  search(query: SearchQuery, context: ProviderContext): Promise<Hit[]>;
}
