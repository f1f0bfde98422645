import type { HitSource, Store } from "@webfetch/core";

export type SearchKind = HitSource | "failed";

/** What the estimate of savings rests on. Prices are in US dollars. */
export interface Assumptions {
  /** What hosted search charges for 1,000 searches. */
  hostedPrice: number;
  /** The input tokens that hosted search adds to the context for one question. */
  hostedTokens: number;
  /** What a million input tokens cost. */
  tokenPrice: number;
  /** What your own provider charges for 1,000 searches. */
  providerPrice: number;
}

export interface Stats {
  searches: number;
  /** By where the hits came from. They add up to `searches`. */
  byKind: Record<SearchKind, number>;
  /** In the replies to searches, by the count that budgets use. */
  tokens: number;
  /** Over the searches that were answered, in US dollars. */
  estimate: { hostedCost: number; ownCost: number; saved: number; assumptions: Assumptions };
}

const KINDS: SearchKind[] = ["provider", "cache", "similar", "stale", "offline", "failed"];

/** The counters that one search adds to. Their names are stored, and so never change. */
export function countsOf(kind: SearchKind, tokens: number): Record<string, number> {
  return { [`searches.${kind}`]: 1, "tokens.search": Math.round(tokens) };
}

export async function readStats(store: Store, given: Partial<Assumptions> = {}): Promise<Stats> {
  const { hostedPrice = 10, hostedTokens = 17_400, tokenPrice = 2, providerPrice = 0 } = given;
  const counters = await store.counters();
  const counts = KINDS.map((kind) => [kind, counters[`searches.${kind}`] ?? 0] as const);
  const byKind = Object.fromEntries(counts) as Stats["byKind"];
  const searches = counts.reduce((sum, [, count]) => sum + count, 0);
  const tokens = counters["tokens.search"] ?? 0;
  const hostedCost =
    (searches - byKind.failed) * (hostedPrice / 1e3 + (hostedTokens * tokenPrice) / 1e6);
  const ownCost = (byKind.provider * providerPrice) / 1e3 + (tokens * tokenPrice) / 1e6;
  const assumptions = { hostedPrice, hostedTokens, tokenPrice, providerPrice };
  return {
    searches,
    byKind,
    tokens,
    estimate: { hostedCost, ownCost, saved: hostedCost - ownCost, assumptions },
  };
}

export function formatStats({ searches, byKind, tokens, estimate }: Stats): string {
  const count = (value: number): string => value.toLocaleString("en-US");
  const dollars = (value: number): string =>
    value.toLocaleString("en-US", { style: "currency", currency: "USD" });
  const { hostedPrice, hostedTokens, tokenPrice, providerPrice } = estimate.assumptions;
  const row = (label: string, value: string): string => label.padEnd(26) + value.padStart(12);
  return [
    row("Searches", count(searches)),
    row("  asked a provider", count(byKind.provider)),
    row("  cached, same query", count(byKind.cache)),
    row("  cached, similar query", count(byKind.similar)),
    row("  stale, in an outage", count(byKind.stale)),
    row("  offline", count(byKind.offline)),
    row("  failed", count(byKind.failed)),
    row("Tokens returned", count(tokens)),
    "",
    row("Estimated saving", dollars(estimate.saved)),
    row("  hosted search", dollars(estimate.hostedCost)),
    row("  less webfetch", dollars(estimate.ownCost)),
    "",
    `Assumes hosted search at $${hostedPrice} per 1,000 searches and ${count(hostedTokens)} input tokens a question,`,
    `$${tokenPrice} per million input tokens, and $${providerPrice} per 1,000 searches for your own provider.`,
  ].join("\n");
}
