import { type Assumptions, formatStats } from "webfetch/admin";
import type { CommonFlags } from "../session.js";
import { printJson } from "../terminal/output.js";
import { cacheFor } from "./cache.js";

export async function stats(flags: CommonFlags & Partial<Assumptions>): Promise<void> {
  const report = await (await cacheFor(flags)).stats(flags);
  if (flags.json) printJson(report);
  else console.log(formatStats(report));
}
