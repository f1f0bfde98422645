import {
  type CallContext,
  type Page,
  type RankRequest,
  type RankResult,
  type Scorer,
  WEAK_CONFIDENCE,
} from "@webfetch/core";
import { estimateTokens } from "@webfetch/core/text";
import type { Judgement } from "./judge.js";
import type { Unit } from "./layout/types.js";
import { chooseExcerpts } from "./packing/excerpts.js";
import { rescore } from "./scoring/rescore.js";
import { reasonsFor, type Scored } from "./scoring/score.js";
import { softmax } from "./scoring/term-weights.js";

export interface RankOptions
  extends Partial<CallContext>,
    Pick<RankRequest, "snippets" | "nextCost"> {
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

export type Choice = RankResult & Required<Omit<RankResult, "next">>;

/** Time kept for packing after a slow scorer. */
const PACKING_MS = 150;
const MOST_MISSING = 3;
/** The most that weak evidence gets: of the budget, in tokens, and in units. */
const WEAK = { share: 0.5, tokens: 400, units: 24 };

/** Each unit's share of the likelihood. The weaker the evidence, the fewer are offered. */
function sharesOf(scored: Scored[], { confidence, evidence }: Judgement): Map<Unit, number> {
  const likelihoods = softmax(scored.map(({ score }) => score));
  const all = scored.map(({ unit }, at): [Unit, number] => [unit, likelihoods[at] ?? 0]);
  if (confidence >= WEAK_CONFIDENCE) return new Map(all);
  const leading = all.slice(0, 2 + (WEAK.units * confidence * evidence.found) / WEAK_CONFIDENCE);
  return new Map(leading.filter(([{ passage }]) => passage.match ?? passage.section.match));
}

/** Asks the scorer, if there is one, and spends the budget. */
export async function choosePassages(judgement: Judgement, options: RankOptions): Promise<Choice> {
  const { evidence, reading, confidence } = judgement;
  const { maxTokens = 800, wholeLists = false, scorer, scorerTimeoutMs = 2000, nextCost } = options;
  const { labelCost = ({ title, url }) => estimateTokens(`${title}\n${url}\n`) } = options;
  const timeLeft = (options.deadline ?? Number.POSITIVE_INFINITY) - Date.now() - PACKING_MS;
  const asked = {
    query: evidence.query.text,
    scored: judgement.scored,
    ms: Math.min(scorerTimeoutMs, timeLeft),
  };
  const { scored, reranked, finished } = scorer
    ? await rescore(scorer, asked, options)
    : { scored: judgement.scored, reranked: false, finished: true };

  const weak = confidence < WEAK_CONFIDENCE;
  const missing = judgement.missing
    .filter(({ isName }) => weak || isName)
    .slice(0, MOST_MISSING)
    .map(({ text }) => text);
  // The note that names them comes out of the budget too.
  const room =
    maxTokens -
    (missing.length > 0
      ? estimateTokens(`[Note] No page mentions "${missing.join('" or "')}".`)
      : 0);
  const { excerpts, next, chosen } = chooseExcerpts(
    {
      shares: sharesOf(scored, judgement),
      evidence,
      reading,
      wholeLists,
      isBrief: weak || evidence.query.asksFact,
    },
    { maxTokens: weak ? Math.min(room * WEAK.share, WEAK.tokens) : room, labelCost, nextCost },
  );
  const picks = scored
    .filter(({ unit }) => chosen.has(unit))
    .map((each) => ({
      url: each.unit.passage.layout.page.url,
      text: each.unit.text,
      score: each.score,
      reasons: reasonsFor(each),
    }));
  return { excerpts, confidence, missing, next, finished, reranked, picks };
}
