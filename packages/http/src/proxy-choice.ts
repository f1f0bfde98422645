import { isIP } from "node:net";
import { WebfetchError } from "@webfetch/core";
import { bareHost, isThisMachine, parseAddress, parseRange } from "./addresses.js";
import { type HostPattern, parseHostPattern } from "./host-pattern.js";

export interface ProxySettings {
  http?: string;
  /** Falls back to `all`, then to `http`. */
  https?: string;
  /** For a scheme that has no proxy of its own. */
  all?: string;
  /** Names (with their subdomains), `host:port` pairs and CIDR ranges to reach directly, or `*`. */
  noProxy?: string;
}

/** A proxy's address, and the variable that an error should name for it. */
export type ProxyUrl = URL & { variable: string };

const SCHEMES = /^(https?|socks(4a?|5h?)?):/i;
const SOCKS_PORT = "1080";

export const isSocks = ({ protocol }: URL): boolean => protocol.startsWith("socks");

/** As in curl, these two schemes mean that names are resolved here and not by the proxy. */
export const takesAddresses = ({ protocol }: URL): boolean => /^socks[45]:$/.test(protocol);

export function proxyFromEnvironment(env: NodeJS.ProcessEnv): ProxySettings {
  const read = (name: string): string | undefined =>
    env[name.toLowerCase()]?.trim() || env[name]?.trim();
  return {
    http: read("HTTP_PROXY"),
    https: read("HTTPS_PROXY"),
    all: read("ALL_PROXY"),
    noProxy: read("NO_PROXY"),
  };
}

/** Other programs share this variable, so an entry we can't read is passed over. */
function parseBypass(entry: string): HostPattern {
  if (entry === "*") return () => true;
  const inRange = parseRange(entry);
  if (inRange) return (url) => isIP(bareHost(url)) !== 0 && inRange(parseAddress(bareHost(url)));
  const name = entry.replace(/^\*?\./, "");
  const patterns = [parseHostPattern(name), parseHostPattern(`*.${name}`)];
  return (url) => patterns.some((matches) => matches?.(url));
}

function parseProxy(address: string, variable: string): ProxyUrl {
  const spelled = address.includes("://") ? address : `http://${address}`;
  const url = SCHEMES.test(spelled) && URL.canParse(spelled) ? new URL(spelled) : undefined;
  if (url?.hostname) {
    if (isSocks(url)) url.port ||= SOCKS_PORT;
    return Object.assign(url, { variable });
  }
  // The value may hold a password, so it is not quoted.
  throw new WebfetchError("invalid_setting", `${variable} is not an HTTP or SOCKS proxy.`, {
    hint: `Write ${variable} as http://host:port or socks5h://host:port.`,
  });
}

function proxyFor(protocol: string, settings: ProxySettings): ProxyUrl | undefined {
  const order =
    protocol === "https:" ? (["https", "all", "http"] as const) : (["http", "all"] as const);
  for (const key of order) {
    const address = settings[key];
    if (address) return parseProxy(address, `${key.toUpperCase()}_PROXY`);
  }
  return undefined;
}

/** Picks the proxy for a URL; `undefined` means a direct connection. */
export function createProxyChoice(settings: ProxySettings): (url: URL) => ProxyUrl | undefined {
  // To a proxy, a loopback address means the proxy's own machine.
  const bypasses = [
    isThisMachine,
    ...(settings.noProxy?.match(/[^\s,]+/g)?.map(parseBypass) ?? []),
  ];
  return (url) =>
    bypasses.some((matches) => matches(url)) ? undefined : proxyFor(url.protocol, settings);
}

/** The proxies in use, by the variables. Throws `invalid_setting` for one that can't be used. */
export function configuredProxies(env: NodeJS.ProcessEnv): (URL & { variable: string })[] {
  const settings = proxyFromEnvironment(env);
  return ["http:", "https:"].flatMap((protocol) => proxyFor(protocol, settings) ?? []);
}
