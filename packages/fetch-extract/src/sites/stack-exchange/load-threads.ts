import { WebfetchError } from "@webfetch/core";
import type { ApiCall } from "../api/api-handler.js";
import type { StackExchangeAddress } from "./address.js";
import type { StackExchangeClient } from "./client.js";
import { Answer, AnswerLink, Question } from "./replies.js";

export interface Thread {
  question: Question;
  answers: Answer[];
  /** Why some of its answers are missing, as a sentence. */
  shortfall?: string;
}

/** Picks one address's thread out of a batch, or throws why there is none. */
export type Threads = (address: StackExchangeAddress) => Thread;

interface Batch {
  client: StackExchangeClient;
  site: string;
  call: ApiCall;
}

/** The API gives no later page without a key. */
const LAST_PAGE = 25;

function notFound(what: string): WebfetchError {
  return new WebfetchError("not_found", `Stack Exchange's API has no such ${what}.`, {
    hint: "It may have been deleted or moved. Search for its title.",
  });
}

/** The question of each answer. */
async function findQuestions(
  { client, site, call }: Batch,
  ids: number[],
): Promise<Map<number, number>> {
  if (ids.length === 0) return new Map();
  const method = "answers/{ids}";
  await client.wait([method], call);
  const { items } = await client.get({ method, ids, params: { site } }, AnswerLink, call);
  return new Map(items.map(({ answer_id, question_id }) => [answer_id, question_id]));
}

/**
 * The questions share one list of answers, best first, so a low-scored question's are on its last
 * page. A `failure` is what stopped the paging.
 */
async function loadAnswers(
  { client, site, call }: Batch,
  ids: number[],
): Promise<{ answers: Answer[]; pages: number; failure?: WebfetchError }> {
  const method = "questions/{ids}/answers";
  // Answers with the same score may change places between two pages.
  const answers = new Map<number, Answer>();
  let pages = 0;
  let failure: WebfetchError | undefined;
  try {
    for (let hasMore = true; hasMore && pages < LAST_PAGE; pages++) {
      if (pages > 0) await client.wait([method], call);
      const params = { site, filter: "withbody", sort: "votes", order: "desc", page: pages + 1 };
      const { items, has_more = false } = await client.get({ method, ids, params }, Answer, call);
      for (const answer of items) answers.set(answer.answer_id, answer);
      hasMore = has_more && items.length > 0;
    }
  } catch (thrown) {
    failure = WebfetchError.from(thrown);
  }
  return { answers: [...answers.values()], pages, failure };
}

async function loadQuestions(batch: Batch, ids: number[]): Promise<(id: number) => Thread> {
  const { client, site, call } = batch;
  const method = "questions/{ids}";
  await client.wait([method, "questions/{ids}/answers"], call);
  const [{ items }, { answers: all, pages, failure }] = await Promise.all([
    client.get({ method, ids, params: { site, filter: "withbody" } }, Question, call),
    loadAnswers(batch, ids),
  ]);
  return (id) => {
    const question = items.find(({ question_id }) => question_id === id);
    if (!question) throw notFound("question");
    const answers = all.filter(({ question_id }) => question_id === id);
    const mayLack = failure ? Number.POSITIVE_INFINITY : 0;
    const isShort = (failure || pages > 1) && answers.length < (question.answer_count ?? mayLack);
    if (!isShort) return { question, answers };
    // A question without its answers is worth less than the web page, or the engine's excerpt.
    if (failure && answers.length === 0) throw failure;
    return { question, answers, shortfall: failure?.message ?? "The API did not list the rest." };
  };
}

/** The threads at some addresses of one site. Up to 100 answers in all take two requests. */
export async function loadThreads(
  batch: Batch,
  addresses: StackExchangeAddress[],
): Promise<Threads> {
  const unique = (ids: (number | undefined)[]): number[] => [
    ...new Set(ids.filter((id) => id !== undefined)),
  ];
  const answerIds = unique(
    addresses.map(({ question, answer }) => (question ? undefined : answer)),
  );
  const found = await findQuestions(batch, answerIds).catch(WebfetchError.from);
  const questionOf = ({ question, answer = 0 }: StackExchangeAddress): number | undefined =>
    question ?? (found instanceof Map ? found.get(answer) : undefined);
  const ids = unique(addresses.map(questionOf));
  const threadOf = ids.length > 0 ? await loadQuestions(batch, ids) : undefined;
  return (address) => {
    const id = questionOf(address);
    if (id && threadOf) return threadOf(id);
    throw found instanceof Map ? notFound("answer") : found;
  };
}
