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

export interface SerperOptions {
  apiKey: string | undefined;
  endpoint?: string;
}

const Result = v.object({
  link: v.string(),
  title: optionalText,
  snippet: optionalText,
  date: optionalText,
});
const Reply = v.object({ organic: listOf(Result) });

const MAX_COUNT = 10;
const TIME_RANGES = { day: "qdr:d", week: "qdr:w", month: "qdr:m", year: "qdr:y" };

function diagnose(response: HttpResponse): ProviderFault | undefined {
  const { status } = response;
  if (status === 401 || status === 403) {
    return { code: "provider_auth", hint: "Check SERPER_API_KEY." };
  }
  const isSpent = status === 400 && /credits/i.test(String(jsonField(response, "message")));
  return isSpent ? { code: "provider_quota" } : undefined;
}

/** Google's results through the Serper API. */
export function serper({
  apiKey,
  endpoint = "https://google.serper.dev/search",
}: SerperOptions): SearchProvider {
  const key = requireKey("serper", apiKey, "SERPER_API_KEY");
  return defineProvider({
    name: "serper",
    endpoint,
    secrets: [key],
    supports: { timeRange: true, language: true, region: true },
    pace: { requests: 5, perMs: 1000 },
    querySyntax: { siteOperators: true },
    request: (query) => ({
      url: endpoint,
      headers: { "X-API-KEY": key },
      json: {
        q: query.query,
        num: Math.min(query.count, MAX_COUNT),
        tbs: query.timeRange && TIME_RANGES[query.timeRange],
        ...googleLocale(query),
      },
    }),
    diagnose,
    parse: (response) =>
      v.parse(Reply, response.json()).organic.map((hit) => ({ ...hit, url: hit.link })),
  });
}
