import {
  defineProvider,
  type HttpResponse,
  jsonField,
  languageParts,
  type ProviderFault,
  type SearchProvider,
  type SearchQuery,
  wikimediaUserAgent,
} from "@webfetch/core";
import { listOf, optionalText } from "@webfetch/core/schema";
import { decodeHTMLStrict } from "entities/decode";
import * as v from "valibot";

export interface WikipediaOptions {
  /** Your e-mail address or URL. Wikimedia allows 200 requests a minute with one, and 10 without. */
  contact?: string;
  /** The `api.php` of any MediaWiki site. Defaults to the Wikipedia in the query's language. */
  endpoint?: string;
}

const Result = v.object({ title: v.string(), snippet: optionalText });
const Reply = v.object({ query: v.object({ search: listOf(Result) }) });

const MAX_COUNT = 50;
const SUBDOMAINS: Record<string, string> = { nb: "no", fil: "tl" };

function wikipediaApi(query: SearchQuery): string {
  const { language = "en" } = languageParts(query.language);
  return `https://${SUBDOMAINS[language] ?? language}.wikipedia.org/w/api.php`;
}

function articleUrl(api: string, title: string): string {
  // Wikipedia's own links leave these characters as they are, and equal URLs share a cache entry.
  const path = encodeURIComponent(title.replaceAll(" ", "_")).replace(
    /%(2C|2F|3A)/g,
    decodeURIComponent,
  );
  return new URL(`/wiki/${path}`, api).href;
}

function diagnose(response: HttpResponse): ProviderFault | undefined {
  if (response.status === 403) {
    const hint = "Set WEBFETCH_CONTACT to your e-mail address or URL, as Wikimedia requires.";
    return { code: "provider_forbidden", hint };
  }
  // The API reports its errors with status 200.
  if (response.status !== 200 || !jsonField(response, "error")) return undefined;
  const isThrottled = jsonField(response, "error", "code") === "ratelimited";
  return { code: isThrottled ? "provider_throttled" : "provider_failed" };
}

/** Wikipedia's own search. It needs no key, and covers nothing but Wikipedia. */
export function wikipedia({ contact, endpoint }: WikipediaOptions = {}): SearchProvider {
  const apiFor = (query: SearchQuery): string => endpoint ?? wikipediaApi(query);
  const hasContact = Boolean(contact?.trim());
  return defineProvider({
    name: "wikipedia",
    endpoint: endpoint ?? "https://wikipedia.org/w/api.php",
    site: endpoint && URL.canParse(endpoint) ? new URL(endpoint).hostname : "wikipedia.org",
    supports: { language: true },
    pace: hasContact ? { requests: 3, perMs: 1000 } : { requests: 10, perMs: 60_000 },
    hints: hasContact
      ? {}
      : {
          provider_throttled:
            "Wait, or set WEBFETCH_CONTACT to your e-mail address or URL for a higher limit.",
        },
    querySyntax: { maxLength: 250 },
    request: (query) => ({
      url: apiFor(query),
      headers: { "User-Agent": wikimediaUserAgent(contact) },
      params: {
        action: "query",
        list: "search",
        format: "json",
        srsearch: query.query,
        srlimit: Math.min(query.count, MAX_COUNT),
      },
    }),
    diagnose,
    // A hit's timestamp is its last edit, not its publication, so no date is given.
    parse: (response, query) =>
      v.parse(Reply, response.json()).query.search.map(({ title, snippet = "" }) => ({
        url: articleUrl(apiFor(query), title),
        title,
        snippet: decodeHTMLStrict(snippet.replace(/<[^<>]*>/g, "")),
      })),
  });
}
