import type { MessagePort } from "node:worker_threads";
import type { Page, RankRequest, RankResult, WebfetchEvent } from "@webfetch/core";
import { createRanker, looksAnswered, rank } from "@webfetch/rank";
import { REPLY_COSTS } from "@webfetch/tools";
import { scorerBehind } from "./scorer-port.js";

/** A request, with its functions as plain data. */
export interface RankJob extends Omit<RankRequest, "labelCost" | "nextCost"> {
  labelCosts: number[];
  deadline: number;
  scorerPort?: MessagePort;
  scorerTimeoutMs?: number;
}

/** A result that names each page by its place, so that no page is copied back. */
export interface RankReply extends Omit<RankResult, "excerpts" | "next"> {
  excerpts: { page: number; passages: string[] }[];
  next?: { page: number; section?: string };
  events: WebfetchEvent[];
}

export async function rankJob(job: RankJob): Promise<RankReply> {
  const { labelCosts, deadline, scorerPort, scorerTimeoutMs, ...request } = job;
  const placeOf = (page: Page): number => request.pages.indexOf(page);
  const events: WebfetchEvent[] = [];
  const ranker = createRanker({ scorer: scorerPort && scorerBehind(scorerPort), scorerTimeoutMs });
  const { excerpts, next, ...rest } = await ranker.rank(
    {
      ...request,
      labelCost: (page) => labelCosts[placeOf(page)] ?? 0,
      nextCost: ({ url }, section) => REPLY_COSTS.next({ url, section }),
    },
    { signal: new AbortController().signal, deadline, emit: (event) => void events.push(event) },
  );
  return {
    ...rest,
    excerpts: excerpts.map(({ page, passages }) => ({ page: placeOf(page), passages })),
    next: next && { ...next, page: placeOf(next.page) },
    events,
  };
}

export const looksAnsweredJob = (job: Pick<RankRequest, "pages" | "query">): boolean =>
  looksAnswered(job.pages, job.query);

/** Loads the word vectors and the vocabulary while the first search waits for the network. */
export async function warmUp(): Promise<void> {
  const blocks: Page["blocks"] = [{ type: "paragraph", text: "The thread is ready.", path: [] }];
  await rank([{ url: "https://example.org/", title: "", blocks }], "ready thread");
}
