import { writeFileSync } from "node:fs";
import type { Scorer } from "@webfetch/core";
import { repoPath } from "../paths.js";
import { baselineReply } from "../recall/baseline.js";
import { recalls, tokensIn } from "../recall/measure.js";
import { type Case, replyWith } from "./cases.js";
import type { Weights } from "./internals.js";

export interface Judged {
  set: string;
  id: string;
  hit: boolean;
  tokens: number;
}

function judge({ question }: Case, reply: string, budget: number): Judged {
  const { set, id } = question;
  return {
    set,
    id,
    hit: recalls(reply, question, budget),
    tokens: Math.min(budget, tokensIn(reply)),
  };
}

/** Each question answered with the weights that were fitted without it. */
export async function outOfFold(
  cases: Case[],
  byFold: Weights[],
  budget: number,
  scorer?: Scorer,
): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const each of cases) {
    judged.push(
      judge(each, await replyWith(each, byFold[each.fold] as Weights, budget, scorer), budget),
    );
  }
  return judged;
}

/** The baseline's outcomes at any budget. */
export function baselineOf(cases: Case[]): (budget: number) => Judged[] {
  const replies = cases.map(({ question, pages }) => baselineReply(question.query, pages));
  return (budget) => cases.map((each, at) => judge(each, replies[at] ?? "", budget));
}

/** Asks the model once for each shortlist, however many budgets are tried. */
export function remembering(scorer: Scorer): Scorer {
  const known = new Map<string, number[]>();
  return {
    async score(query, passages, options) {
      const key = [query, ...passages].join("\n");
      const scores = known.get(key) ?? (await scorer.score(query, passages, options));
      known.set(key, scores);
      return scores;
    },
  };
}

export function shipWeights(weights: Weights): void {
  const about =
    "Fitted by `npm run bench -- fit-ranker` on WikiTableQuestions (Pasupat and Liang, CC BY-SA 4.0), " +
    "XQuAD (DeepMind, CC BY-SA 4.0), exa-labs/benchmarks (MIT) and siagholami/aws-documentation (CC BY 4.0).";
  writeFileSync(
    repoPath("packages/rank/src/scoring/weights.generated.json"),
    `${JSON.stringify({ about, weights }, null, 2)}\n`,
  );
}
