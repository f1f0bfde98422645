import { defineProvider, type SearchProvider } from "@webfetch/core";
import { regionCode } from "./region-code.js";
import { BLOCKED, readResultPage } from "./result-page.js";

export interface DuckDuckGoOptions {
  /** Replaces the HTML endpoint. The Lite one is understood too. */
  endpoint?: string;
}

const TIME_RANGES = { day: "d", week: "w", month: "m", year: "y" };
const SAFE_SEARCH = { strict: "1", moderate: "-1", off: "-2" };
const BLOCK_STATUSES = [202, 403, 429];

/** DuckDuckGo's HTML page. It needs no key, and is not an official API. */
export function duckduckgo({
  endpoint = "https://html.duckduckgo.com/html/",
}: DuckDuckGoOptions = {}): SearchProvider {
  return defineProvider({
    name: "duckduckgo",
    endpoint,
    supports: { timeRange: true, language: true, region: true, safeSearch: true },
    pace: { requests: 1, perMs: 2500 },
    // A word that starts with "!" is a bang, which redirects to another site.
    querySyntax: { maxLength: 499, siteOperators: true, commandWord: /^!/ },
    request: ({ query, timeRange, language, region, safeSearch }) => ({
      url: endpoint,
      followRedirects: false,
      headers: { Accept: "text/html", "Accept-Language": language },
      form: {
        q: query,
        b: "",
        kl: regionCode(region, language),
        df: timeRange && TIME_RANGES[timeRange],
        kp: safeSearch && SAFE_SEARCH[safeSearch],
      },
    }),
    async diagnose(response) {
      if (response.status === 200) return undefined;
      const page = await readResultPage(response.text());
      // A true page of no results can have the status of a block.
      if (response.status === 202 && Array.isArray(page)) return undefined;
      return page === BLOCKED || BLOCK_STATUSES.includes(response.status) ? BLOCKED : undefined;
    },
    parse: (response) => readResultPage(response.text()),
  });
}
