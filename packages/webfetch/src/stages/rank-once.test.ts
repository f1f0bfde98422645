import { expect, it, vi } from "vitest";
import { createRankOnce } from "./rank-once.js";

const blocks = ["one", "two", "three"].map((count) => ({
  type: "paragraph",
  text: `The Orla ferry has ${count} decks.`,
  path: [],
}));

it.each([
  ["all the passages once", Number.POSITIVE_INFINITY, 1],
  ["only some passages again", 2, 2],
])("asks a scorer that judged %s", async (_, judged, calls) => {
  const score = vi.fn(async (_query, passages) => passages.slice(0, judged).map(() => 0));
  const rankOnce = createRankOnce();
  for (const isNew of [true, false]) {
    await rankOnce({ name: "a", isNew }, [{ url: "u", title: "", blocks }], "Orla ferry", {
      scorer: { score },
    });
  }
  expect(score).toHaveBeenCalledTimes(calls);
});
