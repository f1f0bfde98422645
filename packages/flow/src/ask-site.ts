import type { CallContext, SearchResult, SiteRequest } from "@webfetch/core";
import { answerFrom } from "./site/answer.js";
import { EarlyStop } from "./site/early-stop.js";
import { Frontier } from "./site/frontier.js";
import { folderOf } from "./site/scope.js";
import { Visit } from "./site/visit.js";
import type { SiteStages } from "./stages.js";

/** Pages are read in rounds, since each round's links inform the next. */
const ROUNDS = { most: 6, leastPages: 3, firstPages: 2 };
/** Sitemaps can list more pages than there is time to judge. */
const MAPS_TIME_SHARE = 0.3;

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
  const [survey, linkRanker] = await Promise.all([
    stages.surveySite(folder, request, context),
    stages.linkRanker(request.query, start),
  ]);
  const frontier = new Frontier(folder, survey, linkRanker);
  const stop = new EarlyStop(folder);
  const answer = (): Promise<SearchResult> =>
    answerFrom(request, { visit, frontier }, ranker, stages, context);
  const roundSize = Math.max(ROUNDS.leastPages, Math.ceil(request.maxPages / ROUNDS.most));
  const mayGoOn = (): boolean => visit.pagesLeft > 0 && !visit.limitMet && !context.signal.aborted;

  frontier.markTried(request.url);
  await frontier.add(start, mayGoOn);
  const mapsEndAt = Date.now() + (context.deadline - Date.now()) * MAPS_TIME_SHARE;
  for (const map of survey.maps) await frontier.add(map, () => mayGoOn() && Date.now() < mapsEndAt);
  for (let round = 0; mayGoOn(); round++) {
    const size = round === 0 ? ROUNDS.firstPages : roundSize;
    const links = frontier.best(Math.min(size, visit.pagesLeft));
    if (links.length === 0 || !mayGoOn()) break;
    // The first page is no ground to stop: its links read like answers.
    if (round > 0 && stop.isPossible(links)) {
      const result = await answer();
      if (stop.isEnough(result, links)) return result;
    }
    stop.noteFollowed(links);
    for (const page of await visit.follow(links, frontier)) await frontier.add(page, mayGoOn);
  }
  return answer();
}
