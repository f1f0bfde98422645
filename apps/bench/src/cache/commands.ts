import { type Command, InvalidArgumentError } from "commander";
import { markdownTable, publish } from "../report.js";
import { similarQueries } from "./accuracy.js";
import { lookupTime } from "./lookup.js";
import { cachedThroughput, identicalSearches, oneSqliteFile, underFailures } from "./scenarios.js";

function count(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

async function withModels(folder: string, check: boolean): Promise<void> {
  const models = (await import("@webfetch/models")).localModels({ folder });
  try {
    const loaded = models.load();
    if (!loaded?.embedder) throw new Error(`No embedder in ${folder}. Run: webfetch models pull`);
    await loaded.ready(AbortSignal.timeout(60_000));
    await similarQueries(check, loaded.embedder);
  } finally {
    models.close();
  }
}

async function team({ searches }: { searches: number }): Promise<void> {
  const verdicts = [
    await identicalSearches(),
    await underFailures(searches),
    await oneSqliteFile(),
    await cachedThroughput("sqlite", Math.ceil(searches / 4)),
    await cachedThroughput("redis", Math.ceil(searches / 4)),
  ];
  const rows = verdicts.map(({ scenario, result, passed }) => [
    scenario,
    passed ? result : `FAILED: ${result}`,
  ]);
  publish("team-server", markdownTable(["Scenario", "Result"], rows));
  if (verdicts.some(({ passed }) => !passed)) throw new Error("A scenario failed.");
}

export function addCacheCommands(program: Command): void {
  program
    .command("cache-accuracy")
    .description("how well similar queries are matched")
    .option("--check", "fail if a figure is past its gate", false)
    .option("--model-dir <folder>", "also measure with the embedder in this folder")
    .action(async ({ check, modelDir }: { check: boolean; modelDir?: string }) => {
      await similarQueries(check);
      if (modelDir) await withModels(modelDir, check);
    });
  program
    .command("cache-lookup")
    .description("lookup time in a large SQLite cache")
    .option("--queries <n>", "how many are stored first", count, 100_000)
    .action(({ queries }: { queries: number }) => lookupTime(queries));
  program
    .command("team-server")
    .description("HTTP replicas under load and failures; needs redis-server")
    .option("--searches <n>", "how many in the failure scenario", count, 2000)
    .action(team);
}
