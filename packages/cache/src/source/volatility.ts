import type { Freshness, SearchQuery } from "@webfetch/core";

export function freshnessOf({
  query,
  timeRange,
}: Pick<SearchQuery, "query" | "timeRange">): Freshness {
  const isLive = /\b(today|now|prices?|scores?|weather)\b/i.test(query);
  return isLive || timeRange === "day" ? "realtime" : "recent";
}
