import * as v from "valibot";
import { expect, it } from "vitest";
import { listOf, optionalText } from "./schema.js";

const Hits = listOf(v.object({ url: v.string(), title: optionalText }));

it("drops an odd item or field, and keeps the rest", () => {
  const given = [null, { url: "a", title: 7 }, { url: 1 }, "b", { url: "c", title: "C" }];
  expect(v.parse(Hits, given)).toEqual([{ url: "a" }, { url: "c", title: "C" }]);
  expect(v.parse(Hits, [])).toEqual([]);
});

it.each([[[{ link: "a" }]], [{ url: "a" }], [null]])("refuses %j", (given) => {
  expect(v.safeParse(Hits, given).success).toBe(false);
});
