import { setImmediate } from "node:timers/promises";
import {
  type HttpOptions,
  type HttpRequest,
  type HttpResponse,
  type PauseClock,
  WebfetchError,
} from "@webfetch/core";
import type { CookieJar } from "tough-cookie";
import type { Connections, Incoming } from "./connections.js";
import { firstHop, type Hop, isSameSite, nextHop, withDefaults } from "./hop.js";
import type { HeaderChoice } from "./host-headers.js";
import { networkError, proxyFailure } from "./network-errors.js";
import { readBody } from "./read-body.js";
import type { Router } from "./router.js";
import type { WikimediaPolicy } from "./wikimedia.js";

export interface RequestOptions extends HttpOptions {
  /** Called when the request has to wait for a free connection. */
  pauseClock?: PauseClock;
  /** Runs before each request of the chain, and refuses it by throwing. */
  beforeHop?: (url: string) => Promise<void>;
  /**
   * Finds a redirect in a reply's content, such as a meta refresh. It is followed with the same
   * guard, cookies and hop limit as any other.
   */
  findRedirect?: (response: HttpResponse) => Promise<string | undefined>;
}

export interface Network {
  router: Router;
  connections: Connections;
  operatorHeaders: HeaderChoice;
  defaultHeaders: Record<string, string>;
  wikimedia: WikimediaPolicy;
  maxRedirects: number;
}

interface Chain {
  options: RequestOptions;
  /** The cookies of this chain alone. There is no jar until a redirect sets one. */
  jar?: CookieJar;
  /** The `Set-Cookie` lines of the latest reply. */
  newCookies: string[];
  earlier: URL[];
  trusted: boolean;
  restricted: boolean;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const SEE_OTHER = 303;

function locationOf({
  status,
  headers,
}: Pick<HttpResponse, "status" | "headers">): string | undefined {
  if (!REDIRECTS.has(status) || !headers.location) return undefined;
  // Headers arrive as Latin-1, but servers put raw UTF-8 paths here.
  return headers.location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}

function flatten(headers: Incoming["headers"]): HttpResponse["headers"] {
  const entries = Object.entries(headers).map(([name, value]) => {
    const values = [...new Set([value].flat())];
    // Two addresses joined are no address. curl follows the first.
    return [name, name === "location" ? values[0] : values.join(", ")];
  });
  return Object.fromEntries(entries);
}

function headersFor(network: Network, hop: Hop, chain: Chain): Record<string, string> {
  const operator = chain.options.trusted ? {} : network.operatorHeaders(hop.url, chain.earlier);
  const defaults = { ...network.defaultHeaders, ...network.wikimedia.headers(hop.url) };
  const headers = withDefaults(withDefaults(operator, hop.headers), defaults);
  const cookies = chain.jar?.getCookieStringSync(hop.url.href);
  if (cookies) {
    const name = Object.keys(headers).find((key) => key.toLowerCase() === "cookie") ?? "cookie";
    headers[name] = headers[name] ? `${headers[name]}; ${cookies}` : cookies;
  }
  chain.restricted ||= Object.keys(operator).length > 0 || hop.headers.authorization !== undefined;
  const entries = Object.entries(headers);
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

async function send(network: Network, hop: Hop, chain: Chain): Promise<HttpResponse> {
  const { url, method } = hop;
  const { options } = chain;
  const route = await network.router(url, chain.trusted, options.signal);
  chain.restricted ||= route.isPrivate;
  const outgoing = { method, headers: headersFor(network, hop, chain), body: hop.body };
  return network.connections.exchange(
    route,
    outgoing,
    options.signal,
    async (incoming) => {
      const status = incoming.statusCode;
      if (route.proxy && status === 407)
        throw proxyFailure(route.proxy, "asks for a login", status);
      chain.newCookies = [incoming.headers["set-cookie"] ?? []].flat();
      const headers = flatten(incoming.headers);
      // A redirect's body is of no use. Draining a short one saves the connection.
      const isRedirect = locationOf({ status, headers }) !== undefined;
      if (isRedirect) await setImmediate(incoming.body.resume());
      const body = isRedirect
        ? Buffer.alloc(0)
        : await readBody(incoming.body, { status, headers }, url.host, options);
      const text = (): string => new TextDecoder().decode(body);
      const { restricted } = chain;
      return {
        url: url.href,
        status,
        headers,
        body,
        restricted,
        text,
        json: () => JSON.parse(text()),
      };
    },
    options.pauseClock,
  );
}

async function keepCookies(chain: Chain, url: URL): Promise<void> {
  if (chain.newCookies.length === 0) return;
  const { CookieJar } = await import("tough-cookie");
  chain.jar ??= new CookieJar(undefined, { allowSecureOnLocal: false });
  for (const line of chain.newCookies)
    chain.jar.setCookieSync(line, url.href, { ignoreError: true });
}

function redirectError(
  code: "redirect_loop" | "too_many_redirects",
  url: URL,
  limit: number,
): WebfetchError {
  return code === "redirect_loop"
    ? new WebfetchError(code, `${url.host} redirects in a loop.`, { hint: "Try another source." })
    : new WebfetchError(code, `${url.host} redirects more than ${limit} times.`, {
        hint: "Try another source, or raise WEBFETCH_MAX_REDIRECTS.",
      });
}

/** Sends a request and follows its redirects, with the address guard at every hop. */
export async function followRedirects(
  network: Network,
  request: HttpRequest,
  options: RequestOptions,
): Promise<HttpResponse> {
  const trusted = options.trusted ?? false;
  const chain: Chain = { options, newCookies: [], earlier: [], trusted, restricted: false };
  // Coming back to an address is progress only with new cookies.
  const stateOf = ({ method, url }: Hop): string =>
    `${method} ${url.href} ${chain.jar?.getCookieStringSync(url.href) ?? ""}`;
  const seen = new Set<string>();

  for (let hop = firstHop(request); ; ) {
    const { url } = hop;
    seen.add(stateOf(hop));
    await options.beforeHop?.(url.href);
    const sending = network.wikimedia.limit(url, options, () => send(network, hop, chain));
    const response = await sending.catch((error: unknown) => {
      throw networkError(error, url);
    });
    const headerLocation = locationOf(response);
    const location = headerLocation ?? (await options.findRedirect?.(response));
    if (location === undefined || request.followRedirects === false) return response;

    await keepCookies(chain, url);
    hop = nextHop(hop, headerLocation ? response.status : SEE_OTHER, location);
    if (chain.trusted && !isSameSite(url, hop.url)) {
      if (!options.followCrossOrigin) return response;
      chain.trusted = false;
    }
    if (seen.has(stateOf(hop))) throw redirectError("redirect_loop", url, network.maxRedirects);
    if (chain.earlier.push(url) > network.maxRedirects) {
      throw redirectError("too_many_redirects", url, network.maxRedirects);
    }
  }
}
