import { hash } from "node:crypto";
import type { SearchQuery } from "@webfetch/core";

/** What each kind of key starts with. A record that changes its format takes a new prefix. */
export const PREFIX = {
  hits: "hits:",
  wording: "wording:",
  page: "page:",
  /** Some pages of a PDF, with its bytes. No release that takes every page for whole looks here. */
  partial: "partial:",
  failure: "failure:",
  cooldown: "cooldown:",
  finding: "finding:",
} as const;

/** Keys are hashes, so that none shows a query, an address or a setting. */
export function fingerprint(...parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 22);
}

/** Everything but the wording that decides which hits a search gets. */
export function filtersOf(searcherId: string, query: SearchQuery): string {
  const asSet = (domains: string[] = []): string[] => [...new Set(domains)].sort();
  return fingerprint(
    searcherId,
    query.count,
    query.timeRange,
    query.language,
    query.region,
    query.safeSearch,
    asSet(query.includeDomains),
    asSet(query.excludeDomains),
  );
}

/** Engines ignore spacing, and letter case outside their operators. */
export function hitsKey(filters: string, wording: string): string {
  const words = wording.normalize("NFC").trim().split(/\s+/);
  const plain = words.map((word) => (/^(AND|OR|NOT)$/.test(word) ? word : word.toLowerCase()));
  return PREFIX.hits + fingerprint(filters, plain.join(" "));
}

/** A fragment names a place in a page, not another page. */
export function withoutFragment(url: string): string {
  const [address = url] = (URL.canParse(url) ? new URL(url).href : url).split("#");
  return address;
}
