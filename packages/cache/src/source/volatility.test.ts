import { expect, it } from "vitest";
import { freshnessOf } from "./volatility.js";

const QUERIES = {
  realtime: [
    "what happened in parliament today",
    "copper price",
    "Ajax score",
    "who won the Ajax match",
    "how much is copper per tonne",
    "weather in Oslo",
    "is the ferry running now",
    "is the package registry down",
    "100 usd to yen",
    "Wetter in Graz",
    "北京今天天气",
    "курс доллара",
  ],
  recent: [
    "vitest mock timers",
    "who won the election",
    "who is the mayor of Lyon",
    "where do otters live",
    "Когда родился Пушкин",
    "why did npm install fail with ERESOLVE",
    "which CVEs were fixed in openssl 3",
    "led strip wiring",
    "when did the Bronze Age end",
    "who painted Guernica",
    "who won the battle of Hastings",
    "Tour de France winner in 1998",
    "boiling point of ethanol",
    "what does laconic mean",
  ],
};

it.each(Object.entries(QUERIES).flatMap(([kind, all]) => all.map((query) => [query, kind])))(
  "takes %j for %s",
  (query, kind) => expect(freshnessOf({ query })).toBe(kind),
);

it("lets a time range shorten the lifetime", () => {
  const query = "who painted Guernica";
  expect(freshnessOf({ query, timeRange: "day" })).toBe("realtime");
  expect(freshnessOf({ query, timeRange: "year" })).toBe("recent");
});
