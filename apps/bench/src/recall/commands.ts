import type { Command } from "commander";
import type { WebfetchEvent } from "webfetch";
import { markdownTable, publish } from "../report.js";
import { FACT_SETS, loadQuestions, PASSAGE_SETS, type Question } from "./questions.js";
import { startReplay } from "./replay-server.js";
import { askAll, replayPipeline } from "./replayed-tool.js";
import { fixed, isWeak, type Outcome, overall } from "./summary.js";

interface Flags {
  maxTokens?: number;
  sample?: number;
  models?: boolean;
  min?: number;
  check?: boolean;
}

/** What CI holds. The shipped models have seen most of these questions, and score higher than out of fold. */
const FLOORS = { tasks: 0.68, passages: 0.74, facts: 0.9, weakWithoutGold: 0.42 };
const MOST_FALSE_ALARMS = 0.07;

const withoutGold = (question: Question): Question => ({
  ...question,
  results: question.results.filter(({ url }) => !question.goldUrls?.includes(url)),
});

async function recall({ maxTokens, sample, models, min = 0, check }: Flags): Promise<void> {
  const replay = await startReplay();
  const onEvent = (event: WebfetchEvent): void =>
    void (event.type === "warning" && console.error(event.message));
  const pipeline = replayPipeline(replay, { models: models ? "auto" : "off", onEvent });
  const load = (sets: string[], size = sample): Question[] =>
    sets.flatMap((set) => loadQuestions(set, size));
  const ask = (questions: Question[], budget: number): Promise<Outcome[]> =>
    askAll(questions, { replay, pipeline, budget: maxTokens ?? budget });
  try {
    const tasks = await ask(load(["tasks"]), 800);
    const passages = await ask(load(PASSAGE_SETS), 800);
    const facts = await ask(load(FACT_SETS), 400);
    const unanswered = await ask(load(PASSAGE_SETS, sample ?? 60).map(withoutGold), 800);
    const figures = {
      tasks: overall(tasks, ["tasks"]),
      passages: overall(passages, PASSAGE_SETS),
      facts: overall(facts, FACT_SETS),
      weakWithoutGold: overall(unanswered, PASSAGE_SETS, isWeak),
    };
    const falseAlarms = overall([...tasks, ...passages], ["tasks", ...PASSAGE_SETS], isWeak);
    const rows = [
      [`tasks, complete at ${maxTokens ?? 800} tokens`, figures.tasks, `at least ${FLOORS.tasks}`],
      [
        `nq, timeqa and pydocs, complete at ${maxTokens ?? 800}`,
        figures.passages,
        `at least ${FLOORS.passages}`,
      ],
      [`Short facts, recall at ${maxTokens ?? 400}`, figures.facts, `at least ${FLOORS.facts}`],
      [
        "Called weak, gold pages removed",
        figures.weakWithoutGold,
        `at least ${FLOORS.weakWithoutGold}`,
      ],
      ["Called weak, intact", falseAlarms, `at most ${MOST_FALSE_ALARMS}`],
    ] as const;
    publish(
      "replay",
      markdownTable(
        ["", "Measured", "Held by CI"],
        rows.map(([name, figure, held]) => [name, ...fixed([figure]), held]),
      ),
    );
    const holds = Object.entries(figures).every(
      ([name, figure]) => figure >= FLOORS[name as keyof typeof FLOORS],
    );
    if (check && !(holds && falseAlarms <= MOST_FALSE_ALARMS))
      throw new Error("A figure is worse than CI allows.");
    if (!(figures.facts >= min)) throw new Error(`Mean recall is below ${min}.`);
  } finally {
    replay.close();
    await pipeline.close();
  }
}

export function addRecallCommands(program: Command): void {
  program
    .command("recall", { isDefault: true })
    .description("replay the questions through the real tool, with the shipped trees")
    .option(
      "--max-tokens <n>",
      "the budget, in place of 800 for whole answers and 400 for facts",
      Number,
    )
    .option("--sample <n>", "only this many questions of each set", Number)
    .option("--models", "use the models in WEBFETCH_MODEL_DIR")
    .option("--min <recall>", "fail if the mean recall of short facts is lower", Number)
    .option("--check", "fail if a figure is worse than CI allows")
    .action(recall);
}
