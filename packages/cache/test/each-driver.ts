import { beforeAll, describe } from "vitest";
import { hideDriversBut } from "./hide-drivers.mjs";

const [major, minor] = process.versions.node.split(".").map(Number);

/** Those that have to work on this Node. The install checks run these tests on Node 24 too. */
export const DRIVERS =
  major >= 24 || (major === 22 && minor >= 16)
    ? ["better-sqlite3", "node:sqlite", "libsql"]
    : ["libsql"];

export function describeEachDriver(defineTests) {
  describe.each(DRIVERS)("with %s", (driver) => {
    beforeAll(() => hideDriversBut(driver));
    defineTests(driver);
  });
}
