import type { Ranker, Scorer } from "@webfetch/core";
import { firstRanker } from "../peers/first-release.js";
import { baselineReply } from "../recall/baseline.js";
import { type Outcome, outcomeOf } from "../recall/summary.js";
import type { Case } from "./cases.js";
import { judgeCase, rankerWith, replyTo } from "./out-of-fold.js";
import { foldModels } from "./train.js";

export interface Contender {
  name: string;
  colour: string;
  /** Reads a case once, for a reply at any budget. */
  read(each: Case): Promise<(budget: number) => Promise<string> | string>;
}

const through = (each: Case, ranker: Ranker) => (budget: number) => replyTo(each, ranker, budget);

/** Asks the model once for a shortlist, however many budgets are tried. */
function once(scorer: Scorer): Scorer {
  let scores: Promise<number[]> | undefined;
  return { score: (...args) => (scores ??= scorer.score(...args)) };
}

export function webfetch(scorer?: Scorer): Contender {
  const models = foldModels();
  return {
    name: scorer ? "webfetch with models" : "webfetch",
    colour: scorer ? "#059669" : "#2563eb",
    read: async (each) =>
      through(each, rankerWith(await judgeCase(each, models), scorer && once(scorer))),
  };
}

export async function firstRelease(): Promise<Contender> {
  const ranker = await firstRanker();
  return { name: "webfetch 0.1", colour: "#93c5fd", read: async (each) => through(each, ranker) };
}

export const BASELINE: Contender = {
  name: "BM25 over paragraphs",
  colour: "#6b7280",
  async read({ question, pages }) {
    const reply = baselineReply(question.query, pages);
    return () => reply;
  },
};

/** The outcomes at each budget. */
export async function outcomesOf(
  { read }: Contender,
  cases: Case[],
  budgets: number[],
): Promise<Outcome[][]> {
  const outcomes: Outcome[][] = budgets.map(() => []);
  for (const each of cases) {
    const replyAt = await read(each);
    for (const [at, budget] of budgets.entries()) {
      const outcome = outcomeOf(each.question, await replyAt(budget), budget);
      outcomes[at]?.push({ ...outcome, tokens: Math.min(budget, outcome.tokens) });
    }
  }
  return outcomes;
}
