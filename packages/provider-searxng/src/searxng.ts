import {
  defineProvider,
  type HttpResponse,
  languageParts,
  type ProviderFault,
  type ProviderHit,
  type SearchProvider,
  type SearchQuery,
  WebfetchError,
} from "@webfetch/core";
import { listOf, optionalText } from "@webfetch/core/schema";
import * as v from "valibot";

export interface SearxngOptions {
  /** The instance's address. It may have a sub-path, and `user:password@` for a reverse proxy. */
  baseUrl: string | undefined;
}

const Link = v.object({ url: v.string() });
const Result = v.object({
  url: v.string(),
  title: optionalText,
  content: optionalText,
  publishedDate: optionalText,
});
const Infobox = v.object({
  infobox: optionalText,
  content: optionalText,
  urls: v.fallback(listOf(Link), []),
});
const Reply = v.object({ results: listOf(Result) });
/** What is read only when there are no results. */
const EmptyReply = v.object({
  infoboxes: v.nullish(listOf(Infobox), []),
  unresponsive_engines: v.nullish(listOf(v.tuple([v.string(), optionalText])), []),
});

const SAFE_SEARCH = { off: 0, moderate: 1, strict: 2 };
const FAULTS: Record<number, ProviderFault> = {
  401: { code: "provider_auth", hint: "Put the right user:password@ in SEARXNG_URL." },
  403: {
    code: "provider_forbidden",
    detail: "its JSON format is probably off, as it is by default",
    hint: "In the instance's settings.yml, set search.formats to [html, json], then restart it.",
  },
  404: { code: "provider_failed", hint: "Check that SEARXNG_URL is the instance's home page." },
  429: {
    code: "provider_throttled",
    hint: "In the instance's settings.yml set server.limiter to false, or add this machine to botdetection.ip_lists.pass_ip in limiter.toml.",
  },
};
const WEB_PAGE: ProviderFault = {
  code: "provider_malformed",
  detail: "it is a web page, not JSON",
  hint: "Check SEARXNG_URL, and that no login or bot check stands in front of the instance.",
};

function searchUrl(baseUrl: string): string {
  if (!URL.canParse(baseUrl)) return baseUrl;
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/(\/search)?\/*$/, "/search");
  return url.href;
}

/** Only `en` and `en-US` are accepted forms, so a region can't be given without a language. */
function languageOf(query: SearchQuery): string | undefined {
  const { language, country } = languageParts(query.language);
  const region = language === "zh" ? country : (query.region ?? country);
  if (!region) return language;
  return `${language ?? new Intl.Locale("und", { region }).maximize().language}-${region}`;
}

function parse(response: HttpResponse): ProviderHit[] | ProviderFault {
  if (response.text().trimStart().startsWith("<")) return WEB_PAGE;
  const reply = response.json();
  const { results } = v.parse(Reply, reply);
  const hits = results.map(({ url, title, content, publishedDate }) => ({
    url,
    title,
    snippet: content,
    date: publishedDate,
  }));
  if (hits.length > 0) return hits;
  const { infoboxes, unresponsive_engines: failed } = v.parse(EmptyReply, reply);
  if (failed.length > 0) {
    const engines = failed.map(([name, reason]) => `${name} (${reason})`).join(", ");
    return {
      code: "provider_failed",
      detail: `no results, and these engines did not answer: ${engines}`,
      hint: "Wait for them to recover, or enable other engines in the instance's settings.yml.",
    };
  }
  // Some engines, such as Wikipedia's, answer only with an infobox.
  return infoboxes.flatMap(({ infobox, content, urls }) =>
    urls.slice(0, 1).map(({ url }) => ({ url, title: infobox, snippet: content })),
  );
}

/** A SearXNG (or searx) instance of your own. */
export function searxng({ baseUrl }: SearxngOptions): SearchProvider {
  if (!baseUrl) {
    throw new WebfetchError("invalid_setting", "searxng needs the address of an instance.", {
      hint: "Set SEARXNG_URL, as in http://localhost:8080.",
    });
  }
  const endpoint = searchUrl(baseUrl);
  return defineProvider({
    name: "searxng",
    endpoint,
    supports: { timeRange: true, language: true, region: true, safeSearch: true },
    // The server reads !name and ?name as an engine, :de as a language and <3 as a timeout.
    querySyntax: { siteOperators: true, commandWord: /^(!\S|[:?][a-z]|<\d+$)/i },
    request: (query) => ({
      url: endpoint,
      // The instance's limiter refuses a bare JSON Accept, and a missing Accept-Language.
      headers: { Accept: "application/json, text/html;q=0.5", "Accept-Language": "en" },
      params: {
        q: query.query,
        format: "json",
        language: languageOf(query),
        time_range: query.timeRange,
        safesearch: query.safeSearch && SAFE_SEARCH[query.safeSearch],
      },
    }),
    diagnose: ({ status }) => FAULTS[status],
    parse,
  });
}
