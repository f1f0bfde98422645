import type { Ranker } from "@webfetch/core";
import { createRanker } from "@webfetch/rank";
import { median } from "../averages.js";
import { firstRanker } from "../peers/first-release.js";
import { markdownTable, publish } from "../report.js";
import { ordinarySearches } from "../speed/ordinary-searches.js";
import { type Case, prepareCases } from "./cases.js";

const SEARCHES = 40;
const ROUNDS = 5;

async function cpuMs(ranker: Ranker, cases: Case[]): Promise<number> {
  const context = {
    signal: new AbortController().signal,
    deadline: Number.POSITIVE_INFINITY,
    emit: () => {},
  };
  const budget = { maxTokens: 790, labelCost: () => 30, nextCost: () => 35, wholeLists: false };
  const before = process.cpuUsage();
  for (const { pages, question } of cases)
    await ranker.rank({ query: question.query, pages, ...budget }, context);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / cases.length;
}

/** Ranking's CPU time beside the first release's, in alternating rounds after one to warm up. */
export async function rankingCost(): Promise<void> {
  const cases = await prepareCases(ordinarySearches().slice(0, SEARCHES));
  const rankers = [createRanker(), await firstRanker()];
  const times: number[][] = [[], []];
  for (let round = 0; round <= ROUNDS; round++)
    for (const [at, ranker] of rankers.entries()) times[at]?.push(await cpuMs(ranker, cases));
  const [now = 0, first = 0] = times.map((each) => median(each.slice(1)));
  const rows = [
    ["webfetch", now.toFixed(1), (now / first).toFixed(2)],
    ["webfetch 0.1", first.toFixed(1), "1"],
  ];
  publish("ranking-cost", markdownTable(["Ranking ten ordinary pages", "CPU ms", "ratio"], rows));
}
