import { expect, it } from "vitest";
import { callContext } from "#test-support";
import { setUp } from "../test/fakes.js";
import { formatStats, readStats } from "./index.js";

it("counts searches by kind, and claims no saving for a failed one", async () => {
  const { source, store } = setUp();
  await source.countSearch("provider", 600, callContext());
  await source.countSearch("similar", 400, callContext());
  await source.countSearch("failed", 0, callContext());
  const stats = await readStats(store, { tokenPrice: 5, providerPrice: 3 });
  expect(stats).toMatchObject({
    searches: 3,
    tokens: 1000,
    byKind: { provider: 1, cache: 0, similar: 1, failed: 1 },
  });
  expect(stats.estimate.hostedCost).toBeCloseTo(2 * (0.01 + 0.087), 9);
  expect(stats.estimate.ownCost).toBeCloseTo(0.003 + 0.005, 9);
  expect(formatStats(stats)).toMatch(
    /Estimated saving +\$0\.19\n[\s\S]*\$10 per 1,000 searches and 17,400 input/,
  );
});
