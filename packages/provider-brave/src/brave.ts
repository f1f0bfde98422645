import { setTimeout as sleep } from "node:timers/promises";
import {
  defineProvider,
  type HttpResponse,
  jsonField,
  type ProviderFault,
  type ProviderHit,
  requireKey,
  type SearchProvider,
} from "@webfetch/core";
import { listOf, optionalText, optionalTexts } from "@webfetch/core/schema";
import { decodeHTMLStrict } from "entities/decode";
import * as v from "valibot";
import { braveCountry, braveLanguage } from "./locale.js";

export interface BraveOptions {
  apiKey: string | undefined;
  endpoint?: string;
  /** Defaults to 15 minutes: Brave's standard terms reportedly allow only transient storage. */
  maxStorageMs?: number;
}

const Result = v.object({
  url: v.string(),
  title: optionalText,
  description: optionalText,
  extra_snippets: optionalTexts,
  page_age: optionalText,
});
const Reply = v.object({
  type: optionalText,
  query: v.optional(v.unknown()),
  web: v.nullish(v.object({ results: listOf(Result) })),
});

const MAX_COUNT = 20;
/** The slowest plan's rate. The first reply's headers give the real one. */
const PACE = { requests: 1, perMs: 1000 };
const TIME_RANGES = { day: "pd", week: "pw", month: "pm", year: "py" };
const BAD_KEY: ProviderFault = { code: "provider_auth", hint: "Check BRAVE_API_KEY." };
const NOT_IN_PLAN: ProviderFault = {
  code: "provider_forbidden",
  hint: "Check that the plan of BRAVE_API_KEY includes web search.",
};
const FAULTS = new Map<unknown, ProviderFault>([
  ["SUBSCRIPTION_TOKEN_INVALID", BAD_KEY],
  ["RATE_LIMITED", { code: "provider_throttled", retryAfterMs: 1000 }],
  ["QUOTA_LIMITED", { code: "provider_quota" }],
  ["USAGE_LIMIT_EXCEEDED", { code: "provider_quota" }],
  ["OPTION_NOT_IN_PLAN", NOT_IN_PLAN],
  [401, BAD_KEY],
  [403, NOT_IN_PLAN],
]);

function diagnose(response: HttpResponse): ProviderFault | undefined {
  if (response.status === 200) return undefined;
  const fault = FAULTS.get(jsonField(response, "error", "code")) ?? FAULTS.get(response.status);
  const meta = (name: string): number => Number(jsonField(response, "error", "meta", name));
  // A limit of 0 means no cap.
  const isSpent = meta("quota_limit") > 0 && meta("quota_current") >= meta("quota_limit");
  return response.status === 429 && isSpent ? { code: "provider_quota" } : fault;
}

/** Only formatting tags go: in a snippet about code, `<T>` is text. */
function plainText(html = ""): string {
  return decodeHTMLStrict(html.replace(/<\/?(?:strong|b|em|i|mark|span)(?:\s[^<>]*)?>/g, ""));
}

/** A hit's text is read as Markdown, which would take the `__init__` of plain text for bold. */
function asMarkdown(html: string): string {
  return plainText(html).replace(/[\\`*_~[<&]|^\s*[#>+|-]/g, (mark) => `\\${mark.trim()}`);
}

function parse(response: HttpResponse): ProviderHit[] | ProviderFault {
  const { type, query, web } = v.parse(Reply, response.json());
  if (!web) return type === "search" || query ? [] : { code: "provider_malformed" };
  return web.results.map(({ url, title, description = "", extra_snippets, page_age }) => ({
    url,
    title: plainText(title),
    snippet: plainText(description),
    text: extra_snippets.length > 0 ? [description, ...extra_snippets].map(asMarkdown) : undefined,
    date: page_age,
  }));
}

/** The Brave Search API. */
export function brave({
  apiKey,
  endpoint = "https://api.search.brave.com/res/v1/web/search",
  maxStorageMs = 15 * 60_000,
}: BraveOptions): SearchProvider {
  const key = requireKey("brave", apiKey, "BRAVE_API_KEY");
  let hasExtraSnippets = true;
  const provider = defineProvider({
    name: "brave",
    endpoint,
    secrets: [key],
    supports: { timeRange: true, language: true, region: true, safeSearch: true },
    pace: PACE,
    maxStorageMs,
    querySyntax: { maxLength: 400, maxWords: 50, siteOperators: true },
    request: ({ query, count, timeRange, language, region, safeSearch }) => ({
      url: endpoint,
      headers: { Accept: "application/json", "X-Subscription-Token": key },
      params: {
        q: query,
        count: Math.min(count, MAX_COUNT),
        freshness: timeRange && TIME_RANGES[timeRange],
        country: braveCountry(region),
        search_lang: braveLanguage(language),
        safesearch: safeSearch,
        text_decorations: false,
        extra_snippets: hasExtraSnippets || undefined,
        result_filter: "web,query",
      },
    }),
    diagnose(response) {
      if (jsonField(response, "error", "code") === "OPTION_NOT_IN_PLAN") hasExtraSnippets = false;
      return diagnose(response);
    },
    parse,
  });
  return defineProvider({
    ...provider,
    async search(query, context) {
      const askedForExtras = hasExtraSnippets;
      try {
        return await provider.search(query, context);
      } catch (error) {
        if (hasExtraSnippets || !askedForExtras) throw error;
        // Some older plans lack extra snippets, and work without them.
        await sleep(PACE.perMs, undefined, { signal: context.signal });
        return provider.search(query, context);
      }
    },
  });
}
