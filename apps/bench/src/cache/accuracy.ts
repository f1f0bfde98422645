import { readFileSync } from "node:fs";
import { MemoryCache } from "@webfetch/cache";
import type { Embedder } from "@webfetch/core";
import { dataPath } from "../paths.js";
import { markdownTable, publish } from "../report.js";
import { cacheAlone, UNBOUNDED } from "./stand-ins.js";

interface Pair {
  a: string;
  b: string;
  same: boolean;
  kind?: string;
}

interface Measure {
  what: string;
  outcomes: boolean[];
  /** In percent. */
  gate: { atLeast: number } | { atMost: number };
}

function rowsOf<T>(file: string): T[] {
  return readFileSync(dataPath(file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function percent(outcomes: boolean[]): number {
  return (100 * outcomes.filter(Boolean).length) / outcomes.length;
}

function report(name: string, measures: Measure[], check: boolean): void {
  const rows = measures.map(({ what, outcomes, gate }) => [
    what,
    outcomes.length,
    `${percent(outcomes).toFixed(1)}%`,
    "atLeast" in gate ? `at least ${gate.atLeast}%` : `at most ${gate.atMost}%`,
  ]);
  publish(name, markdownTable(["", "n", "Measured", "Held by CI"], rows));
  const failed = measures.filter(({ outcomes, gate }) =>
    "atLeast" in gate ? percent(outcomes) < gate.atLeast : percent(outcomes) > gate.atMost,
  );
  if (check && failed.length > 0)
    throw new Error(`Past its gate: ${failed.map(({ what }) => what).join("; ")}.`);
}

/** For each pair, whether the second query is served from the cache after the first. */
async function served(pairs: Pair[], embedder?: Embedder): Promise<boolean[]> {
  const outcomes: boolean[] = [];
  for (const { a, b } of pairs) {
    const source = cacheAlone({ store: new MemoryCache(), embedder: async () => embedder });
    await source.search({ query: a, count: 10 }, {}, UNBOUNDED);
    outcomes.push(
      (await source.search({ query: b, count: 10 }, {}, UNBOUNDED)).from !== "provider",
    );
  }
  return outcomes;
}

export async function similarQueries(check: boolean, embedder?: Embedder): Promise<void> {
  const variations = rowsOf<Pair>("pairs/variations.jsonl").filter(
    ({ kind }) => !kind?.includes("spelling"),
  );
  const traps = rowsOf<Pair>("pairs/paws-qqp.jsonl").filter(({ same }) => !same);
  const measures: Measure[] = [
    {
      what: "Rewordings served",
      outcomes: await served(variations, embedder),
      gate: { atLeast: embedder ? 45 : 42 },
    },
    {
      what: "Near misses served",
      outcomes: await served(rowsOf("pairs/near-miss.jsonl"), embedder),
      gate: { atMost: 1 },
    },
    {
      what: "Word-order traps served",
      outcomes: await served(traps, embedder),
      gate: { atMost: 3 },
    },
  ];
  report(embedder ? "similar-queries-models" : "similar-queries", measures, check);
}
