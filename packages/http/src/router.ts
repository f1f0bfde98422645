import { lookup as systemLookup } from "node:dns/promises";
import { isIP } from "node:net";
import { untilAborted, withDeadline } from "@webfetch/core";
import { createAddressGuard } from "./address-guard.js";
import { bareHost, isLocalhost, isVpnStandIn, parseAddress } from "./addresses.js";
import { dnsFailure } from "./network-errors.js";
import {
  createProxyChoice,
  type ProxySettings,
  type ProxyUrl,
  proxyFromEnvironment,
  takesAddresses,
} from "./proxy-choice.js";

/** Resolves a name to all its IP addresses. */
export type Lookup = (hostname: string) => Promise<string[]>;

export interface RouterOptions {
  /** Private hosts that pages may come from: names, `*.name`, `host:port` and CIDR ranges. */
  allowHosts?: readonly string[];
  /** Defaults to `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY`, in either letter case. */
  proxy?: ProxySettings;
  /** Where those variables are read. Defaults to `process.env`. */
  env?: Record<string, string | undefined>;
  /** Defaults to the system's resolver. */
  lookup?: Lookup;
}

/** How to reach one URL, once the address guard has passed it. */
export interface Route {
  url: URL;
  trusted: boolean;
  proxy?: ProxyUrl;
  /** A direct connection goes to one of these and never asks the resolver again. */
  addresses: string[];
  isPrivate: boolean;
}

export type Router = (url: URL, trusted: boolean, signal: AbortSignal) => Promise<Route>;

/** Behind a proxy the local resolver often never answers for outside names. */
const PROXIED_LOOKUP = { ms: 1500, what: "Looking up a name" };

const lookupAll: Lookup = async (hostname) =>
  (await systemLookup(hostname, { all: true })).map(({ address }) => address);

const isStandIn = (address: string): boolean => isVpnStandIn(parseAddress(address));

/** A VPN that gives an IPv4 stand-in may give an IPv6 one too, from a private range of its choice. */
function withoutIpv6StandIns(addresses: string[]): string[] {
  if (!addresses.some(isStandIn)) return addresses;
  return addresses.filter((address) => parseAddress(address).range() !== "uniqueLocal");
}

export function createRouter({
  allowHosts = [],
  env = process.env,
  proxy: proxySettings = proxyFromEnvironment(env),
  lookup = lookupAll,
}: RouterOptions): Router {
  const guard = createAddressGuard(allowHosts);
  const chooseProxy = createProxyChoice(proxySettings);

  async function resolve(host: string): Promise<string[]> {
    if (isIP(host)) return [host];
    if (isLocalhost(host)) return ["127.0.0.1", "::1"];
    const addresses = await lookup(host).catch((cause: unknown) => {
      throw dnsFailure(host, cause);
    });
    if (addresses.length === 0) throw dnsFailure(host);
    return withoutIpv6StandIns(addresses);
  }

  /** What this machine knows of where a proxy will connect. A stand-in says nothing of that. */
  async function resolveBehindProxy(host: string, signal: AbortSignal): Promise<string[]> {
    if (isIP(host)) return [host];
    const found = await withDeadline({ signal }, PROXIED_LOOKUP, () => resolve(host)).catch(
      () => [],
    );
    return found.filter((address) => !isStandIn(address));
  }

  return async (url, trusted, signal) => {
    const proxy = chooseProxy(url);
    const host = bareHost(url);
    let addresses: string[] = [];
    if (!proxy) addresses = await untilAborted(resolve(host), signal);
    else if (!trusted || takesAddresses(proxy)) addresses = await resolveBehindProxy(host, signal);
    signal.throwIfAborted();
    return { url, trusted, proxy, addresses, isPrivate: !trusted && guard(url, addresses) };
  };
}
