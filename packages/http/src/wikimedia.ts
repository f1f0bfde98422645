import { createSlots, type PauseClock, wikimediaUserAgent } from "@webfetch/core";
import { bareHost } from "./addresses.js";

export interface WikimediaOptions {
  /** The operator's e-mail address or URL. It is sent to Wikimedia's sites, and to no other. */
  contact?: string;
  /** The `api.php` of a MediaWiki that stands in for Wikipedia. Its articles are treated alike. */
  wikipediaEndpoint?: string;
}

/** What Wikimedia asks of every client, for articles as for its API. */
export interface WikimediaPolicy {
  /** The headers for an address of theirs, and none for any other. */
  headers(url: URL): Record<string, string>;
  /** Runs `send`: for an address of theirs, once few enough requests are under way. */
  limit<T>(
    url: URL,
    call: { signal: AbortSignal; pauseClock?: PauseClock },
    send: () => Promise<T>,
  ): Promise<T>;
}

const PROJECTS =
  /(^|\.)(wiki(pedia|media|data|books|news|quote|source|versity|voyage|functions)|wiktionary|mediawiki)\.org$/;
/** For all of its sites together. */
const MOST_AT_ONCE = 3;

export function createWikimediaPolicy({
  contact,
  wikipediaEndpoint = "",
  userAgent,
}: WikimediaOptions & { userAgent?: string }): WikimediaPolicy {
  const api = URL.canParse(wikipediaEndpoint) ? new URL(wikipediaEndpoint) : undefined;
  const applies = (url: URL): boolean =>
    PROJECTS.test(bareHost(url)) ||
    (url.origin === api?.origin &&
      (url.pathname === api.pathname || url.pathname.startsWith("/wiki/")));
  const agent = userAgent && !contact ? userAgent : wikimediaUserAgent(contact, userAgent);
  const withSlot = createSlots(MOST_AT_ONCE);
  return {
    headers: (url): Record<string, string> => (applies(url) ? { "user-agent": agent } : {}),
    limit: (url, { signal, pauseClock }, send) =>
      applies(url) ? withSlot("wikimedia", signal, send, pauseClock) : send(),
  };
}
