import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { findProgram, needs, sharedPath } from "#test-support";
import { similarQueries } from "./accuracy.js";
import { identicalSearches } from "./scenarios.js";

needs("the public data sets", existsSync(sharedPath("pairs")))("the cache's accuracy", () => {
  it("is within its gates for similar queries", () =>
    expect(similarQueries(true)).resolves.toBeUndefined());
});

needs("redis-server", findProgram("redis-server"))("three replicas", () => {
  it("ask the engine once for 50 identical searches", { timeout: 120_000 }, async () => {
    expect(await identicalSearches()).toMatchObject({ passed: true });
  });
});
