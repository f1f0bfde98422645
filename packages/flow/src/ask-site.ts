import type { CallContext, SearchResult, SiteRequest } from "@webfetch/core";
import { answerFrom } from "./site/answer.js";
import { Frontier } from "./site/frontier.js";
import { folderOf } from "./site/scope.js";
import { Visit } from "./site/visit.js";
import type { SiteStages } from "./stages.js";

/** Pages are read in rounds, since each round's links inform the next. */
const ROUNDS = { most: 6, leastPages: 3 };
/** Reading stops when the ranker is this sure, and no link that is left is this promising. */
const SURE = { confidence: 0.9, chance: 0.1 };

/** A question to one site, from its request to its result, under the deadline of `context`. */
export async function askSite(
  request: SiteRequest,
  stages: SiteStages,
  context: CallContext,
): Promise<SearchResult> {
  const ranker = stages.ranker();
  const visit = new Visit(request, stages, context);
  const start = await visit.start();
  const folder = folderOf(start);
  const survey = await stages.surveySite(folder, request, context);
  const frontier = new Frontier(folder, survey, stages.linkRanker(request.query, start));
  const answer = (): Promise<SearchResult> =>
    answerFrom(request, { visit, frontier }, ranker, stages, context);
  const roundSize = Math.max(ROUNDS.leastPages, Math.ceil(request.maxPages / ROUNDS.most));

  frontier.markTried(request.url);
  let arrived = [start, ...survey.maps];
  while (visit.pagesLeft > 0 && !visit.limitMet) {
    for (const page of arrived) await frontier.add(page, context.signal);
    const links = frontier.best(Math.min(roundSize, visit.pagesLeft));
    if (links.length === 0) break;
    // The first page is no ground to stop: its links read like answers.
    if (visit.readings.length > 1 && links.every(({ chance }) => chance < SURE.chance)) {
      const result = await answer();
      if ((result.confidence ?? 0) >= SURE.confidence) return result;
    }
    arrived = await visit.follow(links, frontier);
  }
  return answer();
}
