import { join } from "node:path";
import { SqliteCache } from "@webfetch/cache";
import { markdownTable, publish } from "../report.js";
import { inParallel, inTempFolder, nameFor, percentile } from "./measuring.js";
import { cacheAlone, UNBOUNDED } from "./stand-ins.js";

const LOOKUPS = 1000;

const asked = (index: number): string => `what is the population of ${nameFor(index)}`;

/** How long the cache takes to find hits, or to find that it has none, among many queries. */
export function lookupTime(stored: number): Promise<void> {
  return inTempFolder(async (folder) => {
    const store = new SqliteCache(join(folder, "cache.db"));
    const source = cacheAlone({ store });
    const search = (query: string): Promise<{ from: string }> =>
      source.search({ query, count: 10 }, {}, UNBOUNDED);
    await inParallel(stored, 1, (index) => search(asked(index)).then(() => undefined));

    async function row(
      what: string,
      from: string,
      queryFor: (index: number) => string,
    ): Promise<string[]> {
      const times = await inParallel(Math.min(LOOKUPS, stored), 1, async (turn) => {
        const started = performance.now();
        // A prime step spreads the lookups over the whole file.
        const found = await search(queryFor((turn * 7919) % stored));
        if (found.from !== from) throw new Error(`${what}: the hits came from ${found.from}.`);
        return performance.now() - started;
      });
      return [what, ...[0.5, 0.99].map((share) => percentile(times, share).toFixed(2))];
    }

    const rows = [
      await row("The same query", "cache", asked),
      await row("A rewording", "similar", (index) => `${nameFor(index)} population`),
      await row("A new query, storing its hits too", "provider", (index) => asked(stored + index)),
    ];
    const size = Math.round((await store.info()).bytes / 1e6);
    await store.close();
    const title = `With ${stored.toLocaleString("en-US")} queries stored (${size} MB)`;
    publish("cache-lookup", markdownTable([title, "p50 ms", "p99 ms"], rows));
  });
}
