import { abortError, type Http, type HttpRequest, type HttpResponse } from "@webfetch/core";
import { createConnections } from "./connections.js";
import type { GuardProxy } from "./guard-proxy.js";
import { createHeaderChoice, type HostHeaders } from "./host-headers.js";
import { followRedirects, type Network, type RequestOptions } from "./redirect-chain.js";
import { createRouter, type RouterOptions } from "./router.js";
import { createWikimediaPolicy, type WikimediaOptions } from "./wikimedia.js";

export type { RequestOptions };

export interface HttpClientOptions extends RouterOptions, WikimediaOptions {
  /** Headers, such as a cookie, by host. Trusted requests don't get them. */
  hostHeaders?: HostHeaders;
  /** Sent unless the request names its own. */
  userAgent?: string;
  /** Further requests to a host wait their turn. Defaults to 10. */
  connectionsPerHost?: number;
  /** Defaults to 10. */
  maxRedirects?: number;
}

export interface HttpClient extends Http {
  request(request: HttpRequest, options: RequestOptions): Promise<HttpResponse>;
  /** Whether a request for this address would carry some of `hostHeaders`. */
  sendsHeadersTo(url: string): boolean;
  /** Puts another program, such as a browser, behind the same address guard and proxy. */
  startProxy(): Promise<GuardProxy>;
  /** Closes every connection. Idle ones never keep the process alive, so this is optional. */
  close(): Promise<void>;
}

const DEFAULT_USER_AGENT = "Mozilla/5.0 (compatible; webfetch)";

export function createHttp(options: HttpClientOptions = {}): HttpClient {
  const network: Network = {
    router: createRouter(options),
    connections: createConnections(options.connectionsPerHost ?? 10),
    operatorHeaders: createHeaderChoice(options.hostHeaders ?? {}),
    defaultHeaders: {
      "user-agent": options.userAgent ?? DEFAULT_USER_AGENT,
      "accept-encoding": "gzip, deflate, br",
    },
    wikimedia: createWikimediaPolicy(options),
    maxRedirects: options.maxRedirects ?? 10,
  };
  return {
    request: (request, requestOptions) =>
      followRedirects(network, request, requestOptions).catch((error: unknown) => {
        throw requestOptions.signal.aborted ? abortError(requestOptions.signal) : error;
      }),
    sendsHeadersTo: (url) =>
      URL.canParse(url) && Object.keys(network.operatorHeaders(new URL(url))).length > 0,
    startProxy: async () => (await import("./guard-proxy.js")).startGuardProxy(network.router),
    close: network.connections.close,
  };
}
