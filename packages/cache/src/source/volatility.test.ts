import { expect, it } from "vitest";
import { freshnessOf } from "./volatility.js";

const year = new Date().getFullYear();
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
    "did the central bank cut rates",
    "what happened in Lyon",
    "who is the mayor of Lyon",
    "who won the last Tour de France",
    `who won the ${year} Tour de France`,
    "what was the highest temperature ever recorded",
    "how many moons have been found around Saturn",
    "who is the mayor of the town where Mozart was born",
    "where do otters live",
    "rtx 2080 driver",
    "was kostet ein Reisepass",
    "was bedeutet Inflation",
    "Когда родился Пушкин",
  ],
  stable: [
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
