import { expect, it } from "vitest";
import { later, setUp } from "../test/fakes.js";
import { clearCache, describeCache, saveFinding } from "./index.js";

const FINDING = {
  query: "what is the wingspan of a barn owl",
  text: "About 90 cm.",
  source: "a field guide",
};
const NOTE = /^Unverified, saved by a model on \d{4}-\d\d-\d\d: About 90 cm\. \(a field guide\)$/;

async function withFinding(options) {
  const parts = setUp(options);
  await saveFinding(parts.store, "", { ...FINDING, text: "A first guess." });
  await saveFinding(parts.store, "", FINDING);
  return parts;
}

it("serves the latest finding marked unverified, beside a real search", async () => {
  const { search } = await withFinding();
  expect(await search("barn owl wingspan")).toMatchObject({
    from: "provider",
    notes: [expect.stringMatching(NOTE)],
  });
  expect((await search("barn owl wingspan")).notes).toHaveLength(1);
  expect((await search("snowy owl wingspan")).notes).toEqual([]);
});

it("withholds it from other settings, colleagues, force_fresh and later realtime questions", async () => {
  const { search, store } = await withFinding();
  later({ minutes: 16 });
  const results = [
    await setUp({ store, scope: "other" }).search(FINDING.query),
    await setUp({ store, privateQueries: true }).search(FINDING.query),
    await search(FINDING.query, { forceFresh: true }),
    await search(FINDING.query, { freshness: "realtime" }),
  ];
  expect(results.flatMap(({ notes }) => notes)).toEqual([]);
});

it("is cleared only when named", async () => {
  const { search, read, store } = await withFinding();
  await search("owls");
  await read("https://a.test/");
  expect(await describeCache(store)).toMatchObject({ hitLists: 1, pages: 1, findings: 1 });
  await clearCache(store);
  expect(await describeCache(store)).toMatchObject({ hitLists: 0, pages: 0, findings: 1 });
  expect(await clearCache(store, { findings: true })).toBe(1);
  expect(await describeCache(store)).toMatchObject({ findings: 0 });
});
