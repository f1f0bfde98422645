import type { CachePolicy, HttpResponse } from "@webfetch/core";

type Headers = HttpResponse["headers"];

const directivesOf = (headers: Headers): string =>
  (headers["cache-control"] ?? headers.pragma ?? "").toLowerCase();

/** With `Vary: *`, no later request can be shown to be the same. */
export function forbidsStoring(headers: Headers): boolean {
  return /\bno-store\b/.test(directivesOf(headers)) || /(^|,)\s*\*/.test(headers.vary ?? "");
}

/** RFC 9111, section 4.2.1. Of several ages the shortest holds, and a malformed one is zero. */
function lifetimeMs(headers: Headers, directives: string): number | undefined {
  const ages = [...directives.matchAll(/\b(?:max-age|s-maxage)\s*=\s*"?(\d*)/g)];
  if (ages.length > 0) return Math.min(...ages.map(([, seconds]) => Number(seconds) * 1000));
  if (headers.expires === undefined) return undefined;
  return Date.parse(headers.expires) - (Date.parse(headers.date ?? "") || Date.now()) || 0;
}

export function cachePolicy(headers: Headers): CachePolicy {
  const directives = directivesOf(headers);
  // With a value, these two speak of single headers, which are not stored.
  const noCache = /\bno-cache\b(?!=)/.test(directives);
  const lifetime = noCache ? 0 : lifetimeMs(headers, directives);
  const age = (Number(headers.age) || 0) * 1000;
  return {
    maxAgeMs: lifetime === undefined ? undefined : Math.max(0, lifetime - age),
    mustRevalidate: noCache || /\b(must|proxy)-revalidate\b/.test(directives),
    private: /\bprivate\b(?!=)/.test(directives),
  };
}

/** For a page made of several replies. */
export function strictest(a: CachePolicy = {}, b: CachePolicy = {}): CachePolicy {
  const ages = [a.maxAgeMs, b.maxAgeMs].filter((age) => age !== undefined);
  return {
    maxAgeMs: ages.length > 0 ? Math.min(...ages) : undefined,
    mustRevalidate: a.mustRevalidate || b.mustRevalidate,
    private: a.private || b.private,
  };
}
