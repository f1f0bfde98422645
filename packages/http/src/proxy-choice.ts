import { isIP } from "node:net";
import { WebfetchError } from "@webfetch/core";
import { bareHost, parseAddress, parseRange } from "./addresses.js";
import { type HostPattern, parseHostPattern } from "./host-pattern.js";

export interface ProxySettings {
  http?: string;
  /** Falls back to `http`. */
  https?: string;
  /** Names (with their subdomains), `host:port` pairs and CIDR ranges to reach directly, or `*`. */
  noProxy?: string;
}

export function proxyFromEnvironment(env: NodeJS.ProcessEnv): ProxySettings {
  const read = (name: string): string | undefined =>
    env[name.toLowerCase()]?.trim() || env[name]?.trim();
  return { http: read("HTTP_PROXY"), https: read("HTTPS_PROXY"), noProxy: read("NO_PROXY") };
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

function parseProxy(address: string, variable: string): URL {
  const spelled = address.includes("://") ? address : `http://${address}`;
  if (/^https?:/i.test(spelled) && URL.canParse(spelled)) return new URL(spelled);
  // The value may hold a password, so it is not quoted.
  throw new WebfetchError("invalid_setting", `${variable} is not an HTTP or HTTPS proxy.`, {
    hint: `Write ${variable} as http://host:port. SOCKS proxies are not supported.`,
  });
}

/** Picks the proxy for a URL; `undefined` means a direct connection. */
export function createProxyChoice(settings: ProxySettings): (url: URL) => URL | undefined {
  const bypasses = settings.noProxy?.match(/[^\s,]+/g)?.map(parseBypass) ?? [];
  return (url) => {
    if (bypasses.some((matches) => matches(url))) return undefined;
    if (url.protocol === "https:" && settings.https) {
      return parseProxy(settings.https, "HTTPS_PROXY");
    }
    return settings.http ? parseProxy(settings.http, "HTTP_PROXY") : undefined;
  };
}

/** The proxies that the variables name. Throws `invalid_setting` for one that can't be used. */
export function configuredProxies(env: NodeJS.ProcessEnv): URL[] {
  const { http, https } = proxyFromEnvironment(env);
  const variables = Object.entries({ HTTP_PROXY: http, HTTPS_PROXY: https });
  return variables.flatMap(([variable, address]) => (address ? parseProxy(address, variable) : []));
}
