import type { ApiCall } from "../api/api-handler.js";
import { type GitHubClient, isNotFound, type Listing, type Reply } from "./client.js";
import { type Fix, findFix } from "./find-fix.js";
import { Comment, Thread } from "./replies.js";
import { closingComment } from "./thread-state.js";

export interface LoadedThread {
  thread: Thread;
  isPull: boolean;
  comments: Listing<Comment>;
  reviews: Listing<Comment>;
  reviewComments: Listing<Comment>;
  fix?: Fix;
}

type Kind = "issues" | "pulls";

/** The address of the same number under `kind`, wherever its repository has moved. */
const sibling = ({ url }: Reply<Thread>, kind: Kind): string =>
  url.replace(/\/(?:issues|pulls)(\/\d+)(?:\?.*)?$/, `/${kind}$1`);

/** An issue or a pull request with all its replies. As on the site, either address leads to both. */
export async function loadThread(
  client: GitHubClient,
  { repo, kind, number }: { repo: string; kind: Kind; number: number },
  call: ApiCall,
): Promise<LoadedThread> {
  const get = (as: Kind): Promise<Reply<Thread>> =>
    client.get(`repos/${repo}/${as}/${number}`, Thread, call);
  let isPull = kind === "pulls";
  const reply = await get(kind).catch((thrown: unknown) => {
    if (!isPull || !isNotFound(thrown)) throw thrown;
    isPull = false;
    return get("issues");
  });
  let thread = reply.data;
  if (!isPull && thread.pull_request) {
    isPull = true;
    // Who merged it, and into what, is worth a request but not the thread.
    const pull = await client.get(sibling(reply, "pulls"), Thread, call).catch(() => undefined);
    thread = { ...thread, ...thread.pull_request, ...pull?.data };
  }
  const list = async (under: Kind, name: string, isEmpty: boolean): Promise<Listing<Comment>> =>
    isEmpty ? { items: [] } : client.list(`${sibling(reply, under)}/${name}`, Comment, call);
  const [comments, reviews, reviewComments] = await Promise.all([
    list("issues", "comments", thread.comments === 0),
    list("pulls", "reviews", !isPull),
    list("pulls", "comments", !isPull || thread.review_comments === 0),
  ]);
  // The timeline costs quota, so it is asked for only where no comment says what was done.
  const isUnexplained =
    !isPull &&
    thread.state === "closed" &&
    thread.state_reason === "completed" &&
    !comments.failure &&
    !closingComment(thread, comments.items);
  const fix = isUnexplained
    ? await findFix(client, `${sibling(reply, "issues")}/timeline`, thread, call)
    : undefined;
  return { thread, isPull, comments, reviews, reviewComments, fix };
}
