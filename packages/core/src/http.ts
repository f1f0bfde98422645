export interface HttpRequest {
  /** `user:password@` in it is sent as basic authentication and never shown. */
  url: string;
  /** Defaults to POST with a body and GET without. */
  method?: "GET" | "POST";
  /** Added to the query string. A list repeats the name; `undefined` is left out. */
  params?: HttpFields;
  headers?: Record<string, string | undefined>;
  json?: unknown;
  form?: HttpFields;
  /** With `false`, a redirect is returned as the reply. */
  followRedirects?: boolean;
}

export type HttpFields = Record<string, string | number | boolean | string[] | undefined>;

export interface HttpResponse {
  /** The address after redirects. */
  url: string;
  status: number;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  /** The whole body, decompressed. */
  body: Uint8Array;
  /** Some hop used a private address or the operator's headers, so others must not see this. */
  restricted: boolean;
  /** The body as UTF-8. */
  text(): string;
  /** Throws a `SyntaxError` if the body is not JSON. */
  json(): unknown;
}

export interface HttpOptions {
  signal: AbortSignal;
  /**
   * For an endpoint the operator chose, such as a provider's. It may be private, and a redirect to
   * another origin is returned instead of followed.
   */
  trusted?: boolean;
  /** Lets a trusted request follow redirects to other origins, which get the address guard. */
  followCrossOrigin?: boolean;
  /** Called as the body arrives. `total` is known only if the server announced it. */
  onProgress?: (bytes: number, total: number | undefined) => void;
  /**
   * The largest decompressed body (20 MB by default), or a function of how the reply begins. When a
   * size is announced, the function is first asked with an empty `start`.
   */
  maxBytes?:
    | number
    | ((headers: HttpResponse["headers"], start: Uint8Array, status: number) => number);
}

/** Resolves for any HTTP status, and rejects with a `WebfetchError` when there is no whole reply. */
export interface Http {
  request(request: HttpRequest, options: HttpOptions): Promise<HttpResponse>;
}
