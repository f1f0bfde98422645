import type { Scorer } from "@webfetch/core";
import { localModels } from "@webfetch/models";
import type { Command } from "commander";
import { PEERS, runPeer } from "../peers/run-peers.js";
import { allQuestions, SETS } from "../recall/questions.js";
import { modelDir } from "../recall/replayed-tool.js";
import { bySet, fixed, isHit, SET_COLUMNS } from "../recall/summary.js";
import { markdownTable, publish, publishFile } from "../report.js";
import { fitFolds, prepareCases } from "./cases.js";
import { recallChart } from "./chart.js";
import { compareBudgets, comparePeers } from "./compare.js";
import { manualQuestions } from "./manual-questions.js";
import { outOfFold, remembering, shipWeights } from "./out-of-fold.js";

function realScorer(): Scorer {
  const loaded = localModels({ folder: modelDir() }).load();
  if (!loaded)
    throw new Error(`No models in ${modelDir()}. Run .ci/models first, or pass --no-models.`);
  return remembering(loaded.scorer);
}

async function fitRanker(): Promise<void> {
  const cases = await prepareCases([...allQuestions(), ...(await manualQuestions())]);
  const { shipped, byFold } = fitFolds(cases);
  shipWeights(shipped);
  const rows = [];
  for (const budget of [400, 800])
    rows.push([budget, ...fixed(bySet(await outOfFold(cases, byFold, budget), isHit), 3)]);
  console.log(markdownTable(["out-of-fold recall at", ...SET_COLUMNS], rows));
}

async function compare(flags: { models: boolean; peers: boolean }): Promise<void> {
  const scorer = flags.models ? realScorer() : undefined;
  const cases = await prepareCases([...allQuestions(), ...(await manualQuestions())]);
  const published = cases.filter(({ question }) => SETS.includes(question.set));
  const comparison = { cases: published, byFold: fitFolds(cases).byFold, scorer };
  const budgets = await compareBudgets(comparison);
  publish("recall", budgets.table);
  const peers = flags.peers ? await comparePeers(comparison) : undefined;
  if (peers) publish("peers", peers.table);
  publishFile("recall.svg", recallChart([...budgets.series, ...(peers?.series ?? [])]));
}

export function addRankingCommands(program: Command): void {
  program
    .command("fit-ranker")
    .description("refit the ranker's weights and write them into its package")
    .action(fitRanker);
  program
    .command("compare")
    .description(
      "out-of-fold recall from 200 to 3,200 tokens beside the baseline and the peers, and the chart",
    )
    .option("--no-models", "leave out webfetch with models")
    .option("--no-peers", "leave out the peers, which are large installs")
    .action(compare);
  program
    .command("peers")
    .description("only run the peers, and keep their outcomes for `compare`")
    .action(async () => {
      for (const peer of PEERS)
        console.log(peer.name, fixed(bySet(await runPeer(peer), isHit), 3).join(" "));
    });
}
