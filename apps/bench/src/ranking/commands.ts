import type { Scorer } from "@webfetch/core";
import { localModels } from "@webfetch/models";
import { Argument, type Command } from "commander";
import { scratchPath } from "../paths.js";
import { runTrainingScript } from "../python.js";
import { modelDir } from "../recall/replayed-tool.js";
import { addTasks } from "../tasks/own-tasks.js";
import { rankingCost } from "./cost.js";
import { engineOrder } from "./engine-order.js";
import { TABLES } from "./tables.js";
import { trainRanker } from "./train.js";
import { makeWordVectors } from "./word-vectors.js";

type Table = keyof typeof TABLES;

const ALL_TABLES = Object.keys(TABLES) as Table[];

function realScorer(): Scorer {
  const loaded = localModels({ folder: modelDir() }).load();
  if (!loaded) throw new Error(`No models in ${modelDir()}. Run .ci/models first.`);
  return loaded.scorer;
}

async function compare(tables: Table[]): Promise<void> {
  for (const name of tables.length > 0 ? tables : ALL_TABLES)
    await (name === "models" ? TABLES.models(realScorer()) : TABLES[name]());
}

export function addRankingCommands(program: Command): void {
  program
    .command("compare")
    .description("out-of-fold figures beside the first release, the baseline and the peers")
    .addArgument(new Argument("[tables...]", "only these").choices(ALL_TABLES))
    .action(compare);
  program
    .command("ranking-cost")
    .description("ranking's CPU time beside the first release's")
    .action(rankingCost);
  program
    .command("word-vectors")
    .description("distil the ranker's word vectors and write them into its package")
    .action(makeWordVectors);
  program
    .command("train-ranker")
    .description("fit the ranker and write it into its package; keep the folds for `compare`")
    .action(trainRanker);
  program
    .command("ablate-ranker")
    .description("what each group of features saves, on the rows that train-ranker left")
    .action(() => runTrainingScript("ablation.py", scratchPath("ranking")));
  program
    .command("engine-order")
    .description("fit the weight of the engine's order")
    .action(engineOrder);
  program
    .command("add-tasks")
    .description("add labelled tasks, as lines of JSON, to data/tasks.jsonl")
    .argument("<file>")
    .action(addTasks);
}
