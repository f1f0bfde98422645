import { createRequire } from "node:module";
import { type Http, WebfetchError } from "@webfetch/core";
import { LRUCache } from "lru-cache";

/** Rejects if the site's robots.txt forbids `url`. */
export type RobotsCheck = (url: string, signal: AbortSignal) => Promise<void>;

type Rules = (url: string) => boolean;

const AGENT = "webfetch";
const LIFETIME_MS = 60 * 60 * 1000;
const MAX_SITES = 200;
/** RFC 9309 asks that at least this much of the file be read. */
export const PARSED_CHARACTERS = 500 * 1024;

interface Parsed {
  isAllowed(url: string, agent: string): boolean | undefined;
  getSitemaps(): string[];
}

/** What the robots.txt at `url` allows us, and the sitemaps that it names. */
export function parseRobots(url: string, text: string): { allows: Rules; sitemaps: string[] } {
  // The package's types describe an ES module that it does not ship.
  const parse: (url: string, text: string) => Parsed = createRequire(import.meta.url)(
    "robots-parser",
  );
  const robots = parse(url, text.slice(0, PARSED_CHARACTERS));
  return {
    allows: (page) => robots.isAllowed(page, AGENT) === true,
    sitemaps: robots.getSitemaps(),
  };
}

async function fetchRules(http: Http, { origin, host }: URL, signal: AbortSignal): Promise<Rules> {
  const url = `${origin}/robots.txt`;
  const response = await http.request({ url }, { signal });
  const { status } = response;
  if (status >= 500 || status === 429) {
    // By RFC 9309 a missing file allows everything, and a failing one nothing.
    const message = `The robots.txt of ${host} could not be read (HTTP ${status}).`;
    const hint = "Try again later, or unset WEBFETCH_OBEY_ROBOTS.";
    throw new WebfetchError("robots_disallowed", message, { hint, status, retryable: true });
  }
  if (status >= 300) return () => true;
  return parseRobots(url, response.text()).allows;
}

export function createRobotsCheck(http: Http): RobotsCheck {
  const sites = new LRUCache<string, Promise<Rules>>({ max: MAX_SITES, ttl: LIFETIME_MS });

  function rulesFor(url: URL, signal: AbortSignal): Promise<Rules> {
    const known = sites.get(url.origin);
    // Another caller's attempt may end with that caller, so its failure is not ours.
    if (known) return known.catch(() => rulesFor(url, signal));
    const rules = fetchRules(http, url, signal);
    rules.catch(() => sites.delete(url.origin));
    sites.set(url.origin, rules);
    return rules;
  }

  return async (address, signal) => {
    const url = new URL(address);
    if (url.pathname === "/robots.txt" || (await rulesFor(url, signal))(address)) return;
    throw new WebfetchError(
      "robots_disallowed",
      `The robots.txt of ${url.host} forbids the page.`,
      {
        hint: "Try another source, or unset WEBFETCH_OBEY_ROBOTS.",
      },
    );
  };
}
