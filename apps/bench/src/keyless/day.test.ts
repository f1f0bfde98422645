import { expect, it, onTestFinished, vi } from "vitest";
import { simulateDay } from "./day.js";
import { startStandIns } from "./stand-ins.js";

it("answers every search while DuckDuckGo blocks and Keenable is down", {
  timeout: 180_000,
}, async () => {
  const { answered, tallies, isHammered } = await simulateDay({ searches: 60, down: ["keenable"] });
  expect([answered, isHammered]).toEqual([60, false]);
  expect(tallies.duckduckgo.answered).toHaveLength(7);
  expect(tallies.duckduckgo.refused.length).toBeGreaterThan(0);
});

it("has stand-ins that refuse past their limit, and notice a client that won't rest", async () => {
  const { endpoints, tallies, close } = await startStandIns([]);
  onTestFinished(close);
  const ask = async () => (await fetch(endpoints.duckduckgo)).status;
  const statuses = [];
  for (let request = 0; request < 8; request++) statuses.push(await ask());
  expect(statuses).toEqual([...Array(7).fill(200), 202]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 120_000 });
  onTestFinished(() => void vi.useRealTimers());
  await ask();
  expect(tallies.duckduckgo.early).toBe(1);
});
