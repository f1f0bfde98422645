import type { ApiCall } from "../api/api-handler.js";
import type { GitHubClient } from "./client.js";
import { type Thread, TimelineEvent } from "./replies.js";

/** The change that closed an issue. */
export interface Fix {
  /** Such as `pull request #12` or `commit 0123456789`. */
  name: string;
  title?: string;
  url?: string;
}

/** A merge closes its issues within seconds. */
const SAME_MERGE_MS = 10_000;
export const SHORT_SHA = 10;

const repoOf = (url?: string | null): string | undefined =>
  url ? new URL(url).pathname.split("/").slice(1, 3).join("/") : undefined;

/** The API names a closing commit but no pull request, which shows only by when it was merged. */
function fixIn(events: TimelineEvent[], { closed_at, html_url }: Thread): Fix | undefined {
  const isAtClosing = (time?: number | null): boolean =>
    Boolean(time && closed_at && Math.abs(time - closed_at) <= SAME_MERGE_MS);
  const pull = events
    .flatMap(({ source }) => source?.issue ?? [])
    .find(({ pull_request }) => isAtClosing(pull_request?.merged_at));
  if (pull) {
    const repo = repoOf(pull.html_url);
    const name = `pull request ${repo === repoOf(html_url) ? "" : (repo ?? "")}#${pull.number}`;
    return { name, title: pull.title, url: pull.html_url ?? undefined };
  }
  const commit = events.find(
    ({ event, created_at }) => event === "closed" && isAtClosing(created_at),
  )?.commit_id;
  return commit ? { name: `commit ${commit.slice(0, SHORT_SHA)}` } : undefined;
}

/** The pull request or commit that closed an issue, if its `timeline` can be had and shows one. */
export async function findFix(
  client: GitHubClient,
  timeline: string,
  issue: Thread,
  call: ApiCall,
): Promise<Fix | undefined> {
  const { items } = await client.list(timeline, TimelineEvent, call);
  return fixIn(items, issue);
}
