import { expect, it } from "vitest";
import { repoPath, runNode, tempFolder } from "#test-support";

const search = (...flags) =>
  runNode([repoPath("apps/cli/dist/main.js"), "search", "x", "--dir", tempFolder(), ...flags]);

it("names a wrong value by its flag", async () => {
  const { stderr } = await search("--time-range", "decade");
  expect(stderr).toMatch(/^webfetch: --time-range must be .* Correct --time-range and/);
});

it("gives wrong usage as JSON too", async () => {
  const { code, stdout } = await search("--bogus", "--json");
  expect(code).toBe(2);
  expect(JSON.parse(stdout).error).toMatchObject({
    code: "invalid_argument",
    message: "unknown option '--bogus'",
  });
});

it("says how to search for words that start with a dash", async () => {
  expect((await search("--force flag meaning")).stderr).toContain("Put -- before");
});
