import { type Hit, type SearchProvider, type SearchQuery, timeRangeStart } from "@webfetch/core";
import { isWithin } from "./urls.js";

const DAY_MS = 86_400_000;

/** Whether the domain filters leave a provider anything to find. */
export function canMatch({ site, supports }: SearchProvider, query: SearchQuery): boolean {
  const { includeDomains = [], excludeDomains = [] } = query;
  if (supports?.files) return includeDomains.length === 0;
  if (!site) return true;
  if (excludeDomains.some((domain) => isWithin(site, domain))) return false;
  const overlaps = (domain: string): boolean => isWithin(site, domain) || isWithin(domain, site);
  return includeDomains.length === 0 || includeDomains.some(overlaps);
}

function inDomains(hit: Hit, { includeDomains = [], excludeDomains = [] }: SearchQuery): boolean {
  const host = new URL(hit.url).hostname.replace(/\.$/, "");
  const holdsHost = (domain: string): boolean => isWithin(host, domain);
  if (excludeDomains.some(holdsHost)) return false;
  return includeDomains.length === 0 || includeDomains.some(holdsHost);
}

/** An undated hit is kept. The extra day allows for dates having no time or zone. */
function inTimeRange({ date }: Hit, { timeRange }: SearchQuery): boolean {
  return !date || !timeRange || Date.parse(date) + DAY_MS > timeRangeStart(timeRange).getTime();
}

/** Enforces the domain filters, which engines may ignore, and a time range the provider lacks. */
export function applyFilters(hits: Hit[], query: SearchQuery, provider: SearchProvider): Hit[] {
  return hits.filter(
    (hit) => inDomains(hit, query) && (provider.supports?.timeRange || inTimeRange(hit, query)),
  );
}
