import type { SearchRequest } from "@webfetch/core";
import { oneLine, withoutLogins } from "@webfetch/core/text";
import { asArguments, asBudget, asChoice, asDomains, asFlag, requiredText } from "../coerce.js";
import { DEFAULT_TOKENS, FRESHNESS_CLASSES, TIME_RANGES } from "../definitions.js";
import type { SearchOptions } from "../types.js";

const checked = new WeakSet<object>();

/** Checks a query and its options, and fills in the defaults. Throws `invalid_argument`. */
export function searchRequest(
  query: unknown,
  options: { [K in keyof SearchOptions]?: unknown },
): SearchRequest {
  // `callTool` hands a pipeline the request that it has parsed, as the options.
  if (checked.has(options) && (options as SearchRequest).query === query)
    return options as SearchRequest;
  const hint = "Give a question or some keywords.";
  const request = {
    query: requiredText(
      "query",
      typeof query === "string" ? withoutLogins(oneLine(query)) : query,
      hint,
    ),
    maxTokens: asBudget(options.maxTokens, DEFAULT_TOKENS.search),
    includeDomains: asDomains("include_domains", options.includeDomains),
    excludeDomains: asDomains("exclude_domains", options.excludeDomains),
    timeRange: asChoice("time_range", options.timeRange, TIME_RANGES),
    freshness: asChoice("freshness", options.freshness, FRESHNESS_CLASSES),
    forceFresh: asFlag("force_fresh", options.forceFresh),
    fullResults: asFlag("full_results", options.fullResults),
  };
  checked.add(request);
  return request;
}

export function searchRequestFromInput(input: unknown): SearchRequest {
  const given = asArguments(input);
  return searchRequest(given.query, {
    maxTokens: given.max_tokens,
    includeDomains: given.include_domains,
    excludeDomains: given.exclude_domains,
    timeRange: given.time_range,
    freshness: given.freshness,
    forceFresh: given.force_fresh,
    fullResults: given.full_results,
  });
}
