import {
  defineProvider,
  googleLocale,
  type HttpResponse,
  jsonField,
  type ProviderFault,
  requireKey,
  type SearchProvider,
} from "@webfetch/core";
import { listOf, optionalText } from "@webfetch/core/schema";
import * as v from "valibot";

export interface JinaOptions {
  apiKey: string | undefined;
  endpoint?: string;
}

const Result = v.object({
  url: v.string(),
  title: optionalText,
  description: optionalText,
  content: optionalText,
  date: optionalText,
});
const Reply = v.object({ data: listOf(Result) });

const MAX_COUNT = 20;
const ASSERTION_FAILED = 42206;

function diagnose(response: HttpResponse): ProviderFault | "empty" | undefined {
  if (response.status === 401) return { code: "provider_auth", hint: "Check JINA_API_KEY." };
  const isEmpty =
    response.status === 422 &&
    jsonField(response, "status") === ASSERTION_FAILED &&
    String(jsonField(response, "message")).startsWith("No search results available");
  return isEmpty ? "empty" : undefined;
}

/** Jina's search API. */
export function jina({ apiKey, endpoint = "https://s.jina.ai/" }: JinaOptions): SearchProvider {
  const key = requireKey("jina", apiKey, "JINA_API_KEY");
  return defineProvider({
    name: "jina",
    endpoint,
    secrets: [key],
    supports: { language: true, region: true },
    pace: { requests: 40, perMs: 60_000 },
    request: (query) => ({
      url: endpoint,
      headers: {
        Accept: "application/json",
        Authorization: `Bearer ${key}`,
        // Otherwise Jina also fetches every page, which is slow and costs far more.
        "X-Respond-With": "no-content",
      },
      params: {
        q: query.query,
        num: Math.min(query.count, MAX_COUNT),
        site: query.includeDomains,
        ...googleLocale(query),
      },
    }),
    diagnose,
    parse: (response) =>
      v
        .parse(Reply, response.json())
        .data.map((hit) => ({ ...hit, snippet: hit.description, text: hit.content })),
  });
}
