import type { LinkChoice, LinkRanker } from "@webfetch/core";
import { askSite } from "@webfetch/flow";
import { formatSearch } from "@webfetch/tools";
import type { Command } from "commander";
import { callTool, MemoryCache } from "webfetch";
import { mean } from "../averages.js";
import { startReplay } from "../recall/replay-server.js";
import { askAll, replayPipeline } from "../recall/replayed-tool.js";
import { fixed, isComplete, type Outcome, outcomeOf } from "../recall/summary.js";
import { markdownTable, publish } from "../report.js";
import { BUDGET, keptStages, unhurried } from "./kept-stages.js";
import { type Manual, reportedManuals, trainingManuals } from "./manuals.js";
import { hasMap, serveManual } from "./serve-manual.js";
import { trainLinks } from "./train.js";

interface Asked extends Outcome {
  pagesRead?: number;
}

interface Flags {
  sample?: number;
  training?: boolean;
  check?: boolean;
}

/** Of the completeness that `web_search` has with the right result pages. */
const LEAST_SHARE = 0.75;
/** So that a busy machine skips no page, on either side of the comparison. */
const PATIENT = { callTimeoutMs: 600_000, pageTimeoutMs: 120_000, graceMs: 120_000 };

async function searched({ questions }: Manual): Promise<Asked[]> {
  const replay = await startReplay();
  const pipeline = replayPipeline(replay, PATIENT);
  try {
    return await askAll(questions, { replay, pipeline, budget: BUDGET.maxTokens });
  } finally {
    replay.close();
    await pipeline.close();
  }
}

/** Asks the real tool from the front page. The cache spares extraction, and changes no choice. */
async function asked(manual: Manual, withMaps: boolean): Promise<Asked[]> {
  const { front, host, close } = await serveManual(manual, { withMaps });
  const pipeline = replayPipeline({ url: front, host }, { ...PATIENT, cache: new MemoryCache() });
  const outcomes: Asked[] = [];
  try {
    for (const question of manual.questions) {
      const { maxPages: max_pages, maxTokens: max_tokens } = BUDGET;
      const input = { url: front, query: question.query, max_pages, max_tokens };
      const { text, result, error } = await callTool("fetch_url", input, { pipeline });
      const outcome = outcomeOf(question, text, max_tokens);
      if (error || outcome.tokens > max_tokens * 1.1) throw new Error(`${question.id}: ${text}`);
      outcomes.push({ ...outcome, pagesRead: result.pagesRead });
    }
    return outcomes;
  } finally {
    close();
    await pipeline.close();
  }
}

const runs = new Map<string, Asked[]>();

/** For a manual with no map, both ways are the same run. */
async function askedOnce(manual: Manual, withMaps: boolean): Promise<Asked[]> {
  const key = `${manual.name} ${withMaps && hasMap(manual)}`;
  const outcomes = runs.get(key) ?? (await asked(manual, withMaps));
  runs.set(key, outcomes);
  return outcomes;
}

/** Takes links in the order that the pages have them. */
async function inOrder(): Promise<LinkRanker> {
  const choices = new Map<string, LinkChoice>();
  const read = new Set<string>();
  return {
    open:
      () =>
      ({ id, url }) =>
        void choices.set(id, { id, url: url.replace(/#.*/, ""), chance: 1 }),
    drop: (id) => void read.add(id),
    rank: () => [...choices.values()].filter(({ id }) => !read.has(id)),
  };
}

async function firstLinks(manual: Manual): Promise<Asked[]> {
  const stages = { ...keptStages(manual, []), linkRanker: inOrder };
  const outcomes: Asked[] = [];
  for (const question of manual.questions) {
    const request = { ...BUDGET, url: manual.url, query: question.query, maxPages: 13 };
    const result = await askSite(request, stages, unhurried());
    const outcome = outcomeOf(question, formatSearch(result, BUDGET.maxTokens), BUDGET.maxTokens);
    outcomes.push({ ...outcome, pagesRead: result.pagesRead });
  }
  return outcomes;
}

const WAYS: [name: string, ask: (manual: Manual) => Promise<Asked[]>][] = [
  ["`web_search`, handed the right result pages", searched],
  ["Asking the site, with its maps", (manual) => askedOnce(manual, true)],
  ["Asking the site, without them", (manual) => askedOnce(manual, false)],
  ["The front page and its first 12 links", firstLinks],
];

async function site({ sample, training, check }: Flags): Promise<void> {
  const manuals = training ? await trainingManuals(sample) : reportedManuals(sample);
  const complete = (outcomes: Asked[]): number => mean(outcomes.map(isComplete));
  const rows: string[][] = [];
  const totals: number[] = [];
  for (const [name, ask] of WAYS) {
    const byManual: Asked[][] = [];
    for (const manual of manuals) {
      const outcomes = await ask(manual);
      console.error(`${name}, ${manual.name}: ${complete(outcomes).toFixed(2)}`);
      byManual.push(outcomes);
    }
    const all = byManual.flat();
    totals.push(complete(all));
    const share = complete(all) / (totals[0] ?? 1);
    const pages = mean(all.flatMap(({ pagesRead }) => pagesRead ?? []));
    const cells = fixed([...byManual.map(complete), complete(all), share], 2);
    rows.push([name, ...cells, pages ? pages.toFixed(1) : ""]);
  }
  const names = manuals.map(({ name, questions }) => `${name} (${questions.length})`);
  const table = markdownTable(["", ...names, "All", "Against search", "Pages read"], rows);
  if (training) console.log(table);
  else publish("site", table);
  const [bySearch = 1, withMaps = 0, without = 0] = totals;
  if (check && Math.min(withMaps, without) < LEAST_SHARE * bySearch)
    throw new Error(
      `Asking a site is complete less than ${LEAST_SHARE} times as often as a search.`,
    );
}

export function addSiteCommands(program: Command): void {
  program
    .command("site")
    .description("ask five manuals their tasks from the front page, beside web_search")
    .option("--sample <n>", "only this many tasks of each manual", Number)
    .option("--training", "ask the manuals that the link model was fitted on")
    .option("--check", "fail if replies are complete less than 0.75 times as often as a search's")
    .action(site);
  program
    .command("train-links")
    .description("fit the model that chooses links, on our own tasks")
    .option("--sample <n>", "only this many tasks of each manual", Number)
    .action(trainLinks);
}
