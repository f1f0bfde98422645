import type { CachedHits, CachedPage, Provenance } from "@webfetch/core";

export function provenanceOf({
  from,
  ageMs,
}: Pick<CachedHits | CachedPage, "from" | "ageMs">): Provenance {
  if (from === "web" || from === "provider") return { cached: false };
  return { cached: true, ageMs: Math.round(ageMs), ...(from === "stale" && { stale: true }) };
}

/** The hit list's provenance, with the age of the oldest evidence used. */
export function oldest(hits: Provenance, pages: (Provenance | undefined)[]): Provenance {
  const used = [hits, ...pages];
  const ages = used.flatMap((each) => (each?.cached ? (each.ageMs ?? 0) : []));
  return {
    cached: hits.cached,
    ...(ages.length > 0 && { ageMs: Math.max(...ages) }),
    ...(used.some((each) => each?.stale) && { stale: true }),
  };
}
