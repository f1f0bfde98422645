import type { Scorer } from "@webfetch/core";
import { mean } from "../averages.js";
import { PEERS, runPeer } from "../peers/run-peers.js";
import { FACT_SETS, loadQuestions, PASSAGE_SETS, spread } from "../recall/questions.js";
import { fixed, isWeak, meansBy, type Outcome, overall, setCells } from "../recall/summary.js";
import { markdownTable, publish, publishFile } from "../report.js";
import { LOOKUP, OWN_TASKS, ownTasks } from "../tasks/own-tasks.js";
import { type Case, prepareCases, withoutGold } from "./cases.js";
import { recallChart, type Series } from "./chart.js";
import { BASELINE, type Contender, firstRelease, outcomesOf, webfetch } from "./compare.js";

const KINDS = ["howto", "example", "error", "why", "compare", "option", "version", "thread"];
const BUDGETS = [200, 400, 800, 1600, 3200];

const casesOf = (sets: string[], sample?: number): Promise<Case[]> =>
  prepareCases(sets.flatMap((set) => loadQuestions(set, sample)));
const at = async (contender: Contender, cases: Case[], budget: number): Promise<Outcome[]> =>
  (await outcomesOf(contender, cases, [budget])).flat();
const tokensOf = (outcomes: Outcome[]): number =>
  Math.round(mean(outcomes.map(({ tokens }) => tokens)));
const contenders = async (): Promise<Contender[]> => [webfetch(), await firstRelease(), BASELINE];

async function tasks(): Promise<void> {
  const cases = await casesOf(["tasks"]);
  const rows: (string | number)[][] = [];
  const series: Series[] = [];
  for (const contender of await contenders()) {
    const byBudget = await outcomesOf(contender, cases, BUDGETS);
    const outcomes = byBudget[BUDGETS.indexOf(800)] ?? [];
    const pieces = meansBy(outcomes, ["tasks"], ({ found }) => found);
    rows.push([
      contender.name,
      ...fixed(meansBy(outcomes, ["tasks", ...KINDS]), 2),
      ...fixed(pieces, 2),
      tokensOf(outcomes),
    ]);
    series.push({
      ...contender,
      points: byBudget.map((each, place) => [BUDGETS[place] ?? 0, overall(each, ["tasks"])]),
    });
  }
  publish(
    "tasks",
    markdownTable(["Complete at 800 tokens", "all", ...KINDS, "pieces found", "tokens used"], rows),
  );
  publishFile("recall.svg", recallChart(series));
}

async function passages(): Promise<void> {
  const answerable = (await ownTasks()).filter(
    ({ kind, needs }) => kind !== LOOKUP && needs?.length,
  );
  const own = await prepareCases(spread(answerable, 400));
  const cases = [...(await casesOf(PASSAGE_SETS)), ...own];
  const rows = [];
  for (const contender of await contenders()) {
    const outcomes = await at(contender, cases, 800);
    rows.push([
      contender.name,
      ...setCells(outcomes, PASSAGE_SETS),
      ...fixed(meansBy(outcomes, [OWN_TASKS])),
    ]);
  }
  publish(
    "passages",
    markdownTable(["Complete at 800 tokens", ...PASSAGE_SETS, "mean", OWN_TASKS], rows),
  );
}

async function facts(): Promise<void> {
  const cases = await casesOf(FACT_SETS);
  const rows = [];
  for (const contender of await contenders())
    rows.push([contender.name, ...setCells(await at(contender, cases, 400), FACT_SETS)]);
  publish("facts", markdownTable(["Recall at 400 tokens", ...FACT_SETS, "mean"], rows));
}

async function weak(): Promise<void> {
  const sets = ["tasks", ...PASSAGE_SETS];
  const intact = await casesOf(sets, 200);
  const variants = {
    "gold pages removed": intact.flatMap((each) => withoutGold(each) ?? []),
    intact,
  };
  const rows = [];
  for (const contender of [webfetch(), await firstRelease()])
    for (const [name, cases] of Object.entries(variants))
      rows.push([
        `${contender.name}, ${name}`,
        ...setCells(await at(contender, cases, 800), sets, isWeak),
      ]);
  publish("weak", markdownTable(["Called weak", ...sets, "mean"], rows));
}

async function models(scorer: Scorer): Promise<void> {
  const sets = ["tasks", "nq"];
  const cases = await casesOf(sets, 120);
  const rows = [];
  for (const contender of [webfetch(), webfetch(scorer)])
    rows.push([contender.name, ...setCells(await at(contender, cases, 800), sets)]);
  publish("models", markdownTable(["Complete at 800 tokens", ...sets, "mean"], rows));
}

/** Each peer on a sample of the tasks, and webfetch with that peer's mean reply size as its budget. */
async function peers(): Promise<void> {
  const cases = await casesOf(["tasks"], 24);
  const row = (name: string, outcomes: Outcome[]): (string | number)[] => [
    name,
    ...fixed([overall(outcomes, ["tasks"]), overall(outcomes, ["tasks"], ({ found }) => found)], 2),
    tokensOf(outcomes),
  ];
  const rows = [row("webfetch at 800 tokens", await at(webfetch(), cases, 800))];
  for (const peer of PEERS) {
    const outcomes = await runPeer(
      peer,
      cases.map(({ question }) => question),
    );
    const budget = Math.min(20_000, tokensOf(outcomes));
    rows.push(
      row(`${peer.name} ${peer.version}`, outcomes),
      row(`webfetch at ${budget} tokens`, await at(webfetch(), cases, budget)),
    );
  }
  publish(
    "peers",
    markdownTable([`${cases.length} tasks`, "complete", "pieces found", "tokens used"], rows),
  );
}

export const TABLES = { tasks, passages, facts, weak, models, peers };
