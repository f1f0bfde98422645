import { isIP } from "node:net";

interface Cookie {
  pair: string;
  domain: string;
  withSubdomains: boolean;
  secure: boolean;
}

/** The cookies of one chain of redirects. Nothing is kept from one request to the next. */
export interface CookieJar {
  store(url: URL, setCookie: string | string[] | undefined): void;
  /** The `Cookie` header for `url`; empty if there is none. */
  header(url: URL): string;
}

const isWithin = (host: string, domain: string): boolean =>
  host === domain || (host.endsWith(`.${domain}`) && !isIP(host));

export function createCookieJar(): CookieJar {
  const cookies = new Map<string, Cookie>();
  return {
    store({ hostname }, setCookie = []) {
      for (const line of [setCookie].flat()) {
        const pair = line.split(";", 1)[0]?.trim() ?? "";
        const scope = /;\s*domain=\.?([^;\s]+\.[^;\s]+)/i.exec(line)?.[1]?.toLowerCase();
        const domain = scope ?? hostname;
        if (!pair.includes("=") || !isWithin(hostname, domain)) continue;
        const key = `${domain} ${pair.split("=", 1)[0]}`;
        const secure = /;\s*secure\s*(;|$)/i.test(line);
        if (/;\s*max-age=[-0]/i.test(line)) cookies.delete(key);
        else cookies.set(key, { pair, domain, withSubdomains: scope !== undefined, secure });
      }
    },
    header: ({ hostname, protocol }) =>
      [...cookies.values()]
        .filter(({ domain, withSubdomains }) =>
          withSubdomains ? isWithin(hostname, domain) : hostname === domain,
        )
        .filter(({ secure }) => !secure || protocol === "https:")
        .map(({ pair }) => pair)
        .join("; "),
  };
}
