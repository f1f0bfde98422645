import type { CallContext, Page, RankedPick, Ranker, RankResult, Scorer } from "@webfetch/core";
import { estimateTokens } from "@webfetch/core/text";
import { type Analysis, analyze, analyzeInTurns } from "./analyze.js";
import { chooseExcerpts, type Excerpt } from "./packing/excerpts.js";
import { answerShare, keepRelevant } from "./scoring/relevance.js";
import { askScorer, blend, SHORTLIST } from "./scoring/rescore.js";
import {
  FITTED_WEIGHTS,
  reasonsFor,
  type Scored,
  scoreCandidates,
  type Weights,
} from "./scoring/score.js";

export interface RankOptions extends Partial<CallContext> {
  /** The budget for all passages and their sources' labels, in o200k tokens. Default 800. */
  maxTokens?: number;
  /** The tokens it takes to cite a page. By default, those of its title and URL. */
  labelCost?: (page: Page) => number;
  /** Keep a table or list whole, as far as it fits, once any of it is chosen. */
  wholeLists?: boolean;
  scorer?: Scorer;
  /** How long the scorer may take. Default 2,000. */
  scorerTimeoutMs?: number;
}

export interface Ranking {
  /** Likeliest source first. */
  excerpts: Excerpt[];
  /** No place in the pages holds much of the query, so the excerpts get half the budget at most. */
  weak: boolean;
}

/** Time kept for packing after a slow scorer. */
const PACKING_MS = 150;
const LIKELY_SHARE = 0.55;

function describePick(scored: Scored, weights: Weights): RankedPick {
  const { unit, score } = scored;
  return {
    url: unit.source.page.url,
    text: unit.text,
    score,
    reasons: reasonsFor(scored, weights),
  };
}

export async function choosePassages(
  { evidence, candidates }: Analysis,
  weights: Weights,
  options: RankOptions,
): Promise<Ranking & Required<RankResult>> {
  const { maxTokens = 800, wholeLists = false, scorer, scorerTimeoutMs = 2000 } = options;
  const { labelCost = ({ title, url }) => estimateTokens(`${title}\n${url}\n`) } = options;
  const scored = scoreCandidates(candidates, weights);

  const timeLeft = (options.deadline ?? Number.POSITIVE_INFINITY) - Date.now() - PACKING_MS;
  const asked = { query: evidence.query.text, scored, ms: Math.min(scorerTimeoutMs, timeLeft) };
  const opinions = scorer ? await askScorer(scorer, asked, options) : [];
  const reranked = opinions.length > 0;

  const { relevant, weak } = keepRelevant(reranked ? blend(scored, opinions) : scored, evidence);
  const { excerpts, picks } = chooseExcerpts(relevant, evidence, {
    maxTokens: weak ? maxTokens / 2 : maxTokens,
    wholeLists,
    labelCost: ({ page }) => labelCost(page),
  });
  const winners = [...new Set(picks.map((pick) => pick.scored))];
  const finished = !scorer || (reranked && opinions.length === Math.min(SHORTLIST, scored.length));
  return {
    excerpts,
    weak,
    confidence: Number(!weak),
    finished,
    reranked,
    picks: winners.map((each) => describePick(each, weights)),
  };
}

/** The verbatim passages of `pages` that best answer `query`, inside a token budget. */
export async function rank(
  pages: readonly Page[],
  query: string,
  options: RankOptions = {},
): Promise<Ranking> {
  const started = performance.now();
  const analysis = await analyzeInTurns(pages, query, options.signal);
  const { excerpts, weak, reranked, picks } = await choosePassages(
    analysis,
    FITTED_WEIGHTS,
    options,
  );
  options.emit?.({ type: "rank", ms: performance.now() - started, reranked, picks });
  return { excerpts, weak };
}

/** The built-in ranker, for the flow. */
export function createRanker(
  options: Pick<RankOptions, "scorer" | "scorerTimeoutMs"> = {},
): Ranker {
  return {
    async rank({ pages, query, ...budget }, context) {
      const analysis = await analyzeInTurns(pages, query, context.signal);
      return choosePassages(analysis, FITTED_WEIGHTS, { ...context, ...budget, ...options });
    },
    looksAnswered,
  };
}

/** Whether some place in the pages holds most of the query, so that more pages can be spared. */
export function looksAnswered(pages: readonly Page[], query: string): boolean {
  const { evidence, candidates } = analyze(pages, query);
  return answerShare(scoreCandidates(candidates, FITTED_WEIGHTS), evidence) >= LIKELY_SHARE;
}
