import { dayOf } from "../api/page-parts.js";
import { type Fix, SHORT_SHA } from "./find-fix.js";
import type { Comment, Thread } from "./replies.js";

/** People often comment and then close, or the other way round. */
const SAME_VISIT_MS = 60 * 60_000;
/** "Close with comment" does both at once. */
const SAME_CLICK_MS = 5000;

interface Subject {
  thread: Thread;
  isPull: boolean;
  fix?: Fix;
}

const closerOf = ({ merged_by, closed_by }: Thread): string | undefined =>
  (merged_by ?? closed_by)?.login;

function stateOf(thread: Thread, isPull: boolean): string {
  const { state, state_reason: reason, merged_at, draft } = thread;
  if (state !== "closed") return draft ? "open draft" : reason === "reopened" ? reason : state;
  if (isPull) return merged_at ? "merged" : "closed without merging";
  return reason ? `closed as ${reason.replaceAll("_", " ")}` : state;
}

/** Such as `issue closed as not planned`. */
export function statusOf({ thread, isPull, fix }: Subject): string {
  if (fix) return `issue closed by ${fix.name}`;
  return `${isPull ? "pull request" : "issue"} ${stateOf(thread, isPull)}`;
}

/** The state again, with when, by whom and where to. */
export function summaryOf({ thread, isPull, fix }: Subject): string {
  const { state, merged_at, closed_at, base, merge_commit_sha: sha, labels, milestone } = thread;
  const [closer, when] = [closerOf(thread), merged_at ?? closed_at];
  // A thread that was reopened still names who closed it, and an unmerged one has a trial commit.
  const ending = [
    merged_at && base && `into ${base.ref}`,
    merged_at && sha && `as ${sha.slice(0, SHORT_SHA)}`,
    closer && `by ${closer}`,
    when && `on ${dayOf(when)}`,
  ];
  const details = state === "closed" ? ending.filter(Boolean) : [];
  return [
    `State: ${[stateOf(thread, isPull), ...details].join(" ")}.`,
    fix &&
      `Closed by ${fix.name}${fix.title ? `, "${fix.title}"` : ""}${fix.url ? ` (${fix.url})` : ""}.`,
    labels.length > 0 && `Labels: ${labels.join(", ")}.`,
    milestone && `Milestone: ${milestone.title}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The API marks none, so it is the closer's comment nearest to the closing, if one is near. */
export function closingComment(thread: Thread, comments: readonly Comment[]): Comment | undefined {
  const { state, closed_at } = thread;
  if (state !== "closed" || !closed_at) return undefined;
  const closer = closerOf(thread);
  const distance = ({ created_at }: Comment): number => Math.abs((created_at ?? 0) - closed_at);
  return comments
    .filter((comment) =>
      closer
        ? comment.user?.login === closer && distance(comment) <= SAME_VISIT_MS
        : distance(comment) <= SAME_CLICK_MS,
    )
    .sort((a, b) => distance(a) - distance(b))[0];
}
