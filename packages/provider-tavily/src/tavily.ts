import {
  defineProvider,
  type HttpResponse,
  jsonField,
  languageParts,
  type ProviderFault,
  type SearchProvider,
} from "@webfetch/core";
import { listOf, optionalText } from "@webfetch/core/schema";
import * as v from "valibot";
import { countryName } from "./country-name.js";

export interface TavilyOptions {
  /** Without one, Tavily's keyless mode is used, which is meant for light use. */
  apiKey?: string;
  endpoint?: string;
}

const Result = v.object({
  url: v.string(),
  title: optionalText,
  content: optionalText,
  raw_content: optionalText,
  published_date: optionalText,
});
const Reply = v.object({ results: listOf(Result) });

const MAX_COUNT = 20;
const FAULTS: Record<number, ProviderFault> = {
  401: { code: "provider_auth", hint: "Check TAVILY_API_KEY." },
  // The plan's limit, and the pay-as-you-go limit.
  432: { code: "provider_quota" },
  433: { code: "provider_quota" },
};

/** Only the keyless cap comes with an `error.code`, and its status may be any, even 200. */
function diagnoseKeyless(response: HttpResponse): ProviderFault | undefined {
  const hint = "Set TAVILY_API_KEY (there is a free plan), or wait.";
  const seconds = jsonField(response, "error", "retry_after_seconds");
  const retryAfterMs = typeof seconds === "number" ? seconds * 1000 : undefined;
  const isCapped = /cap|limit/.test(String(jsonField(response, "error", "code")));
  if (isCapped || retryAfterMs || response.status === 429) {
    return { code: "provider_throttled", hint, retryAfterMs };
  }
  const fault = FAULTS[response.status];
  return fault && { ...fault, hint };
}

/** Without `filter_by_language`, the language is only a preference. */
function languageFilter(tag: string | undefined): object | undefined {
  const { language } = languageParts(tag);
  return language ? { language, filter_by_language: true } : undefined;
}

/** Tavily's search API, with or without a key. */
export function tavily({
  apiKey,
  endpoint = "https://api.tavily.com/search",
}: TavilyOptions = {}): SearchProvider {
  const key = apiKey?.trim();
  return defineProvider({
    name: "tavily",
    endpoint,
    secrets: [key],
    supports: { timeRange: true, language: true, region: true },
    pace: key ? { requests: 100, perMs: 60_000 } : { requests: 5, perMs: 1000 },
    querySyntax: { maxLength: 400 },
    request: ({ query, count, timeRange, language, region, includeDomains, excludeDomains }) => ({
      url: endpoint,
      headers: key ? { Authorization: `Bearer ${key}` } : { "X-Tavily-Access-Mode": "keyless" },
      json: {
        query,
        max_results: Math.min(count, MAX_COUNT),
        search_depth: "basic",
        time_range: timeRange,
        ...languageFilter(language),
        country: countryName(region),
        include_domains: includeDomains,
        exclude_domains: excludeDomains,
      },
    }),
    diagnose: key ? ({ status }) => FAULTS[status] : diagnoseKeyless,
    parse: (response) =>
      v.parse(Reply, response.json()).results.map((hit) => ({
        url: hit.url,
        title: hit.title,
        snippet: hit.content,
        text: hit.raw_content || hit.content,
        date: hit.published_date,
      })),
  });
}
