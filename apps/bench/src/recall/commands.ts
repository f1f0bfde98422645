import type { Command } from "commander";
import type { WebfetchEvent } from "webfetch";
import { markdownTable, publish } from "../report.js";
import { allQuestions } from "./questions.js";
import { startReplay } from "./replay-server.js";
import { askAll, replayPipeline } from "./replayed-tool.js";
import { bySet, fixed, isHit, overall, SET_COLUMNS } from "./summary.js";

interface Flags {
  maxTokens: number;
  sample?: number;
  models?: boolean;
  min?: number;
}

async function recall({ maxTokens: budget, sample, models, min = 0 }: Flags): Promise<void> {
  const questions = allQuestions(sample);
  const replay = await startReplay();
  const onEvent = (event: WebfetchEvent): void =>
    void (event.type === "warning" && console.error(event.message));
  const pipeline = replayPipeline(replay, { models: models ? "auto" : "off", onEvent });
  const outcomes = await askAll(questions, { replay, pipeline, budget }).finally(() => {
    replay.close();
    return pipeline.close();
  });
  const rows = [
    [`Answer recall at ${budget} tokens`, ...fixed(bySet(outcomes, isHit), 3)],
    [
      "Tokens a reply",
      ...fixed(
        bySet(outcomes, ({ tokens }) => tokens),
        0,
      ),
    ],
    [
      "Milliseconds a search",
      ...fixed(
        bySet(outcomes, ({ ms }) => ms),
        0,
      ),
    ],
  ];
  publish("replay", markdownTable(["", ...SET_COLUMNS], rows));
  if (!(overall(outcomes, isHit) >= min)) throw new Error(`Mean recall is below ${min}.`);
}

export function addRecallCommands(program: Command): void {
  program
    .command("recall", { isDefault: true })
    .description("replay the questions through the real tool, with the shipped weights")
    .option("--max-tokens <n>", "the budget", Number, 400)
    .option("--sample <n>", "only this many questions of each set", Number)
    .option("--models", "use the models in WEBFETCH_MODEL_DIR")
    .option("--min <recall>", "fail if the mean recall is lower", Number)
    .action(recall);
}
