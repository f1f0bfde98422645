import {
  type Excerpt,
  type Page,
  type Ranker,
  type RankResult,
  WEAK_CONFIDENCE,
} from "@webfetch/core";
import { analyze, analyzeInTurns } from "./analyze.js";
import { type Choice, choosePassages, type RankOptions } from "./choose-passages.js";
import { judge } from "./judge.js";
import { merge } from "./query/matcher.js";
import weights from "./scoring/model.generated.json" with { type: "json" };
import { type Model, modelOf } from "./scoring/model.js";
import { coverage } from "./scoring/term-weights.js";

export interface Ranking {
  /** Likeliest source first. */
  excerpts: Excerpt[];
  /** The pages probably don't hold the answer, so the excerpts get half the budget at most. */
  weak: boolean;
}

const LIKELY_SHARE = 0.55;

let shipped: Model | undefined;

async function rankPages(
  pages: readonly Page[],
  query: string,
  options: RankOptions,
): Promise<Choice> {
  shipped ??= modelOf(weights);
  const evidence = await analyzeInTurns(pages, query, options.signal);
  return choosePassages(await judge(evidence, shipped, options.snippets), options);
}

/** The verbatim passages of `pages` that best answer `query`, inside a token budget. */
export async function rank(
  pages: readonly Page[],
  query: string,
  options: RankOptions = {},
): Promise<Ranking & Pick<RankResult, "confidence" | "missing" | "next">> {
  const started = performance.now();
  const { reranked, picks, finished: _, ...ranking } = await rankPages(pages, query, options);
  options.emit?.({ type: "rank", ms: performance.now() - started, reranked, picks });
  return { ...ranking, weak: ranking.confidence < WEAK_CONFIDENCE };
}

/** The built-in ranker, for the flow. */
export function createRanker(
  options: Pick<RankOptions, "scorer" | "scorerTimeoutMs"> = {},
): Ranker {
  return {
    rank: ({ pages, query, ...request }, context) =>
      rankPages(pages, query, { ...context, ...request, ...options }),
    looksAnswered,
  };
}

/** Whether some passage of the pages holds most of the query, so that more pages can be spared. */
export function looksAnswered(pages: readonly Page[], query: string): boolean {
  const { layouts, context, weights, found } = analyze(pages, query);
  return layouts.some(({ passages }) =>
    passages.some(
      (passage) =>
        coverage(merge(passage.match, context(passage)), weights) * found >= LIKELY_SHARE,
    ),
  );
}
