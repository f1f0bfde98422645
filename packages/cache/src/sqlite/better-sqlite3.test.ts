import { expect, it } from "vitest";
import { mayCrash } from "./better-sqlite3.js";

it.each([
  ["13.2.0", "20.20.2", "9", true],
  ["13.2.0", "22.12.0", "9", true],
  ["13.2.0", "22.14.0", "10", false],
  ["13.2.0", "24.21.0", "10", false],
  ["12.11.1", "20.20.2", "9", false],
  ["12.11.1", "22.22.3", "10", false],
  ["12.11.1", "24.19.0", "10", true],
])("knows whether version %s may crash Node %s", (version, node, napi, expected) => {
  expect(mayCrash(version, { node, napi })).toBe(expected);
});
