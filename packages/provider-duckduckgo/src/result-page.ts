import type { ProviderFault, ProviderHit } from "@webfetch/core";
import type { CheerioAPI } from "cheerio/slim";

export const BLOCKED: ProviderFault = {
  code: "provider_blocked",
  hint: "Wait, or set SEARXNG_URL or a key such as BRAVE_API_KEY.",
  // Blocks reportedly last tens of minutes, and trying meanwhile may prolong them.
  retryAfterMs: 20 * 60_000,
};

const UNKNOWN_LAYOUT: ProviderFault = {
  code: "provider_malformed",
  detail: "the page has neither results nor a no-results notice",
  hint: "It may be a silent block or a new layout. Try later, or use another provider.",
};

const SITE = "https://duckduckgo.com";

function parseLink(href: string | null | undefined): URL | undefined {
  return href && URL.canParse(href, SITE) ? new URL(href, SITE) : undefined;
}

function isOwnPage(url: URL | undefined, path: string): url is URL {
  return url?.pathname === path && /(^|\.)duckduckgo\.com$/.test(url.hostname);
}

/** Where a result's link leads. Ads are wrapped like results, so they show only once unwrapped. */
function targetOf(href: string | undefined): string | undefined {
  const link = parseLink(href);
  const target = isOwnPage(link, "/l/") ? parseLink(link.searchParams.get("uddg")) : link;
  const address = target?.href ?? "";
  return /^https?:/.test(address) && !isOwnPage(target, "/y.js") ? address : undefined;
}

function htmlHits($: CheerioAPI): ProviderHit[] {
  const results = $("div.web-result:not(.result--ad)").toArray();
  return results.flatMap((result) => {
    const link = $("a.result__a", result).first();
    const url = targetOf(link.attr("href"));
    const snippet = $(".result__snippet", result).text();
    const date = $(".result__extras__url > span:not([class])", result).text();
    return url ? { url, title: link.text(), snippet, date } : [];
  });
}

/** Lite has no element around a result: a snippet belongs to the link before it. */
function liteHits($: CheerioAPI): ProviderHit[] {
  const hits: ProviderHit[] = [];
  let current: ProviderHit | undefined;
  for (const element of $("a.result-link, td.result-snippet").toArray()) {
    const part = $(element);
    if (element.name === "a") {
      const url = targetOf(part.attr("href"));
      const isAd = part.closest("tr.result-sponsored").length > 0;
      current = url && !isAd ? { url, title: part.text() } : undefined;
      if (current) hits.push(current);
    } else if (current) current.snippet ??= part.text();
  }
  return hits;
}

/** Goes by elements, never by text: a result page echoes the query, whatever it says. */
export async function readResultPage(html: string): Promise<ProviderHit[] | ProviderFault> {
  const { load } = await import("cheerio/slim");
  const $ = load(html);
  if ($('form#challenge-form, [data-testid="anomaly-modal"]').length > 0) return BLOCKED;
  const hits = [...htmlHits($), ...liteHits($)];
  return hits.length > 0 || $(".result--no-result, .no-results").length > 0 ? hits : UNKNOWN_LAYOUT;
}
