import { once } from "node:events";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { bareHost, portOf } from "./addresses.js";
import { errorCode, proxyFailure } from "./network-errors.js";
import { isSocks, type ProxyUrl } from "./proxy-choice.js";
import type { Route } from "./router.js";
import { socksHandshake } from "./socks.js";

/** Node's default of 250 ms gives up on a distant server's only reachable address. */
const ADDRESS_ATTEMPT_MS = 1000;

/** The `user:password@` of a URL as a header value. */
export function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString("base64")}`;
}

export function proxyHeaders(proxy: URL): Record<string, string> {
  const authorization = basicAuthorization(proxy);
  return authorization ? { "proxy-authorization": authorization } : {};
}

/** Waits for `event`, and closes the socket if it fails or the caller leaves first. */
async function established(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  // Whoever uses the socket next sees it close; an error between owners must not be fatal.
  socket.on("error", () => {});
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

function openTcp(url: URL, signal: AbortSignal, lookup?: LookupFunction): Promise<Socket> {
  const socket = connect({
    host: bareHost(url),
    port: portOf(url),
    lookup,
    noDelay: true,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
  });
  return established(socket, "connect", signal);
}

async function secure(socket: Socket, url: URL, signal: AbortSignal): Promise<Socket> {
  if (url.protocol !== "https:") return socket;
  const tls = await import("node:tls");
  const host = bareHost(url);
  const servername = isIP(host) ? undefined : host;
  const secured = tls.connect({ socket, host, servername, ALPNProtocols: ["http/1.1"] });
  return established(secured, "secureConnect", signal);
}

async function openProxy(proxy: ProxyUrl, signal: AbortSignal): Promise<Socket> {
  try {
    return await secure(await openTcp(proxy, signal), proxy, signal);
  } catch (error) {
    throw proxyFailure(proxy, `could not be reached (${errorCode(error)})`);
  }
}

async function openTunnel(proxy: ProxyUrl, url: URL, signal: AbortSignal): Promise<Socket> {
  const { request } = await import("node:http");
  const socket = await openProxy(proxy, signal);
  const host = `${url.hostname}:${portOf(url)}`;
  const headers = { host, ...proxyHeaders(proxy) };
  const asking = request({
    method: "CONNECT",
    path: host,
    headers,
    createConnection: () => socket,
  });
  asking.on("error", () => {}).end();
  const status = await once(asking, "connect", { signal }).then(
    ([reply]) => Number(reply.statusCode),
    () => undefined,
  );
  if (status === 200) return socket;
  socket.destroy();
  const reason = status ? `HTTP ${status}` : "it hung up";
  throw proxyFailure(proxy, `did not connect to ${url.host} (${reason})`, status);
}

/**
 * A connection that carries bytes to the route's server, before any TLS of its own. For plain HTTP
 * through an HTTP proxy it ends at the proxy, since many proxies tunnel only to port 443.
 */
export async function dialRaw(route: Route, signal: AbortSignal): Promise<Socket> {
  const { url, proxy, addresses } = route;
  if (proxy) {
    if (isSocks(proxy)) return socksHandshake(await openProxy(proxy, signal), proxy, route, signal);
    return url.protocol === "https:" ? openTunnel(proxy, url, signal) : openProxy(proxy, signal);
  }
  const checked = addresses.map((address) => ({ address, family: isIP(address) }));
  return openTcp(url, signal, (_host, _options, done) => process.nextTick(done, null, checked));
}

/** A connection that is ready for a request. */
export async function dial(route: Route, signal: AbortSignal): Promise<Socket> {
  return secure(await dialRaw(route, signal), route.url, signal);
}

/** The request target, and the headers for a proxy that relays the request instead of tunnelling. */
export function requestTarget({ url, proxy }: Route): {
  path: string;
  headers: Record<string, string>;
} {
  const path = url.pathname + url.search;
  if (!proxy || isSocks(proxy) || url.protocol === "https:") return { path, headers: {} };
  return { path: url.origin + path, headers: proxyHeaders(proxy) };
}
