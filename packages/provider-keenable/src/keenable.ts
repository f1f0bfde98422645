import { isIP } from "node:net";
import {
  defineProvider,
  type HttpResponse,
  jsonField,
  optionalKeyHints,
  type ProviderFault,
  type SearchProvider,
  type SearchQuery,
  timeRangeStart,
} from "@webfetch/core";
import { listOf, optionalText } from "@webfetch/core/schema";
import * as v from "valibot";

export interface KeenableOptions {
  /** Without one, the public endpoint is used, whose limits are for each IP address. */
  apiKey?: string;
  endpoint?: string;
}

const Result = v.object({
  url: v.string(),
  title: optionalText,
  snippet: optionalText,
  published_at: optionalText,
});
const Reply = v.object({ results: listOf(Result) });

const API = "https://api.keenable.ai/v1/search";
const MAX_COUNT = 50;
const MAX_INCLUDED = 50;
const MAX_EXCLUDED = 1000;
const MAX_TEXT = 2000;
const BRIEF_LIMIT = /_per_second$|^public_rate_limit_domain$/;

/** An IP address makes it refuse the search. What is left out here is filtered from the hits. */
function hostNames(domains: string[] = []): string[] {
  return domains.filter((domain) => !isIP(domain) && !domain.startsWith("["));
}

function domainFilters(query: SearchQuery): Record<string, string[] | undefined> {
  const included = hostNames(query.includeDomains);
  const excluded = hostNames(query.excludeDomains).slice(0, MAX_EXCLUDED);
  return {
    // Naming only some of the wanted sites would hide the rest.
    include_domains: included.length > 0 && included.length <= MAX_INCLUDED ? included : undefined,
    exclude_domains: excluded.length > 0 ? excluded : undefined,
  };
}

/** It refuses to moderate a query that is an address. */
function moderation({ query, safeSearch }: SearchQuery): string | undefined {
  return safeSearch === "off" || /^\s*https?:\/\/\S+\s*$/i.test(query) ? undefined : safeSearch;
}

/** Text that fills the limit was cut, perhaps inside a number, so its last word gives way to a mark. */
function markCut(text = ""): string {
  if (text.length < MAX_TEXT) return text;
  return `${text.slice(0, MAX_TEXT - 1).replace(/(?<=\s)\S{1,40}$/, "")}…`;
}

function waitInBody(response: HttpResponse): number | undefined {
  const seconds = jsonField(response, "retry_after_seconds");
  if (typeof seconds === "number") return seconds * 1000;
  if (BRIEF_LIMIT.test(String(jsonField(response, "code")))) return 1000;
  const untilReset = Date.parse(String(jsonField(response, "limit", "resets_at"))) - Date.now();
  return untilReset > 0 ? untilReset : undefined;
}

function diagnose(response: HttpResponse): ProviderFault | undefined {
  if (response.status < 400) return undefined;
  // Its `error` is only a title.
  const detail = v.parse(optionalText, jsonField(response, "message"));
  // This comes as a 429, but concerns the one query, so it must not start a cooldown.
  if (jsonField(response, "code") === "public_domain_requires_api_key") {
    return { code: "provider_bad_request", detail, hint: "Set KEENABLE_API_KEY for this site." };
  }
  switch (response.status) {
    case 400:
      return { code: "provider_bad_request", detail };
    case 401:
    case 403:
      return { code: "provider_auth", detail };
    case 402:
      return { code: "provider_quota", detail };
    case 429:
      return { code: "provider_throttled", detail, retryAfterMs: waitInBody(response) };
    default:
      return undefined;
  }
}

/** Keenable's search API, with or without a key. */
export function keenable({ apiKey, endpoint }: KeenableOptions = {}): SearchProvider {
  const key = apiKey?.trim() || undefined;
  const url = endpoint ?? (key ? API : `${API}/public`);
  return defineProvider({
    name: "keenable",
    endpoint: url,
    secrets: [key],
    supports: { timeRange: true, safeSearch: true },
    pace: key ? undefined : { requests: 10, perMs: 1000 },
    hints: optionalKeyHints("KEENABLE_API_KEY", key),
    request: (query) => ({
      url,
      headers: { Accept: "application/json", "X-Keenable-Title": "webfetch", "X-API-Key": key },
      json: {
        query: query.query,
        mode: "pro",
        max_results: Math.min(query.count, MAX_COUNT),
        ...domainFilters(query),
        published_after:
          query.timeRange && timeRangeStart(query.timeRange).toISOString().slice(0, 10),
        snippet_max_length: MAX_TEXT,
        moderation: moderation(query),
        // Cards are Keenable's own pages, whose addresses die long before a cached hit does.
        disable_cards: true,
      },
    }),
    diagnose,
    parse: (response) =>
      v.parse(Reply, response.json()).results.map(({ snippet, published_at, ...hit }) => ({
        ...hit,
        snippet,
        text: markCut(snippet),
        date: published_at,
      })),
  });
}
