import type { Ranker, Scorer } from "@webfetch/core";
import { type Stages, search } from "@webfetch/flow";
import { formatSearch, REPLY_COSTS, searchRequest } from "@webfetch/tools";
import type { Case } from "./cases.js";
import { analyze, choosePassages, type Judgement, judge, type Model } from "./internals.js";

/** What the networks that never saw its site make of a case. */
export const judgeCase = ({ pages, question, fold }: Case, models: Model[]): Promise<Judgement> =>
  judge(analyze(pages, question.query), models[fold] as Model);

/** The ranker, with its judgement of the pages already made. */
export function rankerWith(judgement: Judgement, scorer?: Scorer): Ranker {
  return {
    async rank(request) {
      const result = await choosePassages(judgement, {
        ...request,
        scorer,
        scorerTimeoutMs: 600_000,
      });
      // The flow knows only its own copies of the pages.
      for (const each of [...result.excerpts, ...(result.next ? [result.next] : [])])
        each.page = request.pages.find(({ url }) => url === each.page.url) ?? each.page;
      return result;
    },
  };
}

/** The tool's reply to a case, through the real flow but with no network. */
export async function replyTo(
  { question, pages }: Case,
  ranker: Ranker,
  maxTokens: number,
): Promise<string> {
  const pageAt = (url: string) => pages.find((page) => page.url === url) as Case["pages"][number];
  const stages: Stages = {
    findHits: async () => ({
      hits: pages.map(({ url, title }) => ({ url, title, snippet: "" })),
      providers: ["searxng"],
      notes: [],
      from: "provider",
      ageMs: 0,
      freshness: "realtime",
    }),
    readPage: async (url) => ({ page: pageAt(url), from: "web", ageMs: 0, storedAt: 0 }),
    parseText: async (_, url) => pageAt(url),
    ranker: () => ranker,
    costs: REPLY_COSTS,
  };
  const context = {
    signal: new AbortController().signal,
    deadline: Date.now() + 3_600_000,
    emit: () => {},
  };
  return formatSearch(
    await search(searchRequest(question.query, { maxTokens }), stages, context),
    maxTokens,
  );
}
