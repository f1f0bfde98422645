import type { CallContext, Page, Ranker, SearchResult, SiteRequest } from "@webfetch/core";
import { blockText, linksOf, mainBlocks } from "@webfetch/core/page";
import { gatherEvidence } from "../evidence.js";
import { rankPages, repeatOf } from "../rank-pages.js";
import { draftResult } from "../result.js";
import type { Stages } from "../stages.js";
import type { Frontier } from "./frontier.js";
import type { Visit } from "./visit.js";

const INDEX = { links: 10, share: 0.6 };

const LIMIT_NOTES = {
  time: "Time ran out before more pages could be read. The same call again goes further.",
  size: "No more pages were read, as those read are very long.",
  throttled: "No more pages were read, as the site is limiting requests.",
};

const judged = new WeakMap<Page["blocks"], boolean>();

/** A table of contents holds every word of the query, and no answer. */
function isIndex(page: Page): boolean {
  const known = judged.get(page.blocks);
  if (known !== undefined) return known;
  const blocks = mainBlocks(page);
  const links = [...linksOf({ ...page, blocks })];
  const linked = links.reduce((length, { text }) => length + text.length, 0);
  const all = blocks.reduce((length, block) => length + blockText(block).length, 0);
  const verdict = links.length >= INDEX.links && linked > INDEX.share * all;
  judged.set(page.blocks, verdict);
  return verdict;
}

function notesOn({ limitMet, pagesLeft, readings }: Visit, frontier: Frontier): string[] {
  const { folder, survey, wasForbidden } = frontier;
  const wasStopped = readings.some(({ error }) => error && error === survey.robotsError);
  const isAlone = readings.length === 1 && frontier.best(1).length === 0 && !wasForbidden;
  return [
    limitMet && pagesLeft > 0 && LIMIT_NOTES[limitMet],
    wasStopped && survey.robotsError?.message,
    wasForbidden && "Some links were not followed, as robots.txt forbids them.",
    isAlone && `The page links to no other page under ${folder}. Start from one further up.`,
  ].filter((note) => typeof note === "string");
}

/** The result that the pages read so far give. */
export async function answerFrom(
  { query, maxTokens, forceFresh }: SiteRequest,
  { visit, frontier }: { visit: Visit; frontier: Frontier },
  ranker: Ranker,
  stages: Stages,
  context: CallContext,
): Promise<SearchResult> {
  const { readings } = visit;
  const all = await gatherEvidence(readings);
  const content = all.filter(({ page }) => !isIndex(page));
  const found = {
    providers: [],
    notes: notesOn(visit, frontier),
    cached: all.every(({ provenance }) => provenance?.cached),
    pagesRead: all.length,
    readings,
  };
  const request = { query, maxTokens, forceFresh, fullResults: false };
  const draft = draftResult(request, found, content.length > 0 ? content : all, stages.costs);
  return draft.finish(await rankPages(ranker, draft.toRank, context, repeatOf(readings, stages)));
}
