import type { Block, Page, Post } from "@webfetch/core";
import { cleanText } from "../../document/clean-text.js";
import { paragraph } from "../../document/join-parts.js";
import type { ApiContext } from "../api/api-handler.js";
import { asPost, dayOf, section } from "../api/page-parts.js";
import type { LoadedThread } from "./load-thread.js";
import { markdownBlocks } from "./markdown-blocks.js";
import type { Comment, Thread } from "./replies.js";
import { closingComment, statusOf, summaryOf } from "./thread-state.js";

/** The others say nothing of who speaks for the project. */
const ROLES = /^(OWNER|MEMBER|COLLABORATOR)$/;
/** A hunk ends at the line that the comment is about. */
const HUNK_LINES = 4;
/** With more replies, the end of a thread is unlikely to be in a read's first slice. */
const LONG_THREAD = 10;

const inWords = (constant: string): string => constant.toLowerCase().replaceAll("_", " ");
const timeOf = ({ created_at, submitted_at }: Comment): number => created_at ?? submitted_at ?? 0;

function postOf(given: Thread | Comment, number: number, time: number, marks: string[] = []): Post {
  const { user, author_association: role, reactions } = given;
  const all = [...(ROLES.test(role) ? [inWords(role)] : []), ...marks];
  return {
    number,
    author: user?.login,
    date: time ? dayOf(time) : undefined,
    score: (reactions && reactions["+1"] - reactions["-1"]) || undefined,
    ...(all.length > 0 && { marks: all }),
  };
}

/** Comments, reviews and comments on lines as one list, oldest first, each with its fragment. */
function repliesOf({
  comments,
  reviews,
  reviewComments,
}: LoadedThread): { reply: Comment; anchor: string }[] {
  // A review with no verdict and no text only holds comments on lines.
  const isShown = ({ state, body }: Comment): boolean =>
    state !== "PENDING" && (state !== "COMMENTED" || body.trim() !== "");
  const named = (items: Comment[], prefix: string) =>
    items.map((reply) => ({ reply, anchor: `${prefix}${reply.id}` }));
  return [
    ...named(comments.items, "issuecomment-"),
    ...named(reviews.items.filter(isShown), "pullrequestreview-"),
    ...named(reviewComments.items, "discussion_r"),
  ].sort((a, b) => timeOf(a.reply) - timeOf(b.reply));
}

/** The code that a comment on a line is about. */
function placeOf({ path, line, original_line, diff_hunk }: Comment): Block[] {
  if (!path) return [];
  const number = line ?? original_line;
  const text = cleanText(diff_hunk).split("\n").slice(-HUNK_LINES).join("\n");
  const hunk: Block[] = text.trim() ? [{ type: "code", language: "diff", text, path: [] }] : [];
  return [paragraph(`On ${path}${number ? `, line ${number}` : ""}:`), ...hunk];
}

function notesOf(
  { thread, comments, reviews, reviewComments }: LoadedThread,
  name: string,
): string[] | undefined {
  const lists = [
    { ...comments, what: "comments", total: thread.comments },
    { ...reviews, what: "reviews", total: undefined },
    { ...reviewComments, what: "review comments", total: thread.review_comments },
  ].filter(({ failure }) => failure);
  if (lists.length === 0) return undefined;
  const missing = lists.map(({ items: { length }, what, total = 0 }) => {
    if (length === 0) return `its ${what}`;
    return total > length
      ? `the last ${total - length} of its ${total} ${what}`
      : `its ${what} after the first ${length}`;
  });
  return [`${name} lacks ${missing.join(" and ")}. ${lists[0]?.failure?.message}`];
}

/** The newest comment from the project on an issue, unless its closing comment is that. */
function lastWordOf({ isPull, comments }: LoadedThread, closing?: Comment): Comment | undefined {
  if (isPull || comments.failure) return undefined;
  const last = comments.items.findLast(
    (each) => each === closing || (ROLES.test(each.author_association) && !each.minimized),
  );
  return last === closing ? undefined : last;
}

/** Where a reader of a long thread can skip to. */
function signpost(count: number, url: string, closing?: Comment, lastWord?: Comment): Block[] {
  if (count <= LONG_THREAD) return [];
  const to = closing ?? lastWord;
  const what = closing ? "The closing comment" : "The last from the project";
  const link = to ? ` ${what}: ${url}#issuecomment-${to.id}` : "";
  return [paragraph(`${count} replies.${link}`)];
}

/** The thread's state, its opening post, and every reply in order. */
export async function threadPage(
  loaded: LoadedThread,
  asked: { url: string; name: string },
  context: ApiContext,
): Promise<Page> {
  const { thread } = loaded;
  const url = thread.html_url ?? asked.url;
  const opening = postOf(thread, 1, thread.created_at ?? 0);
  const replies = repliesOf(loaded);
  const closing = closingComment(thread, loaded.comments.items);
  const lastWord = lastWordOf(loaded, closing);
  const blocks = [
    paragraph(summaryOf(loaded)),
    ...signpost(replies.length, url, closing, lastWord),
    ...asPost(await markdownBlocks(thread.body, url, context), opening, [`issue-${thread.id}`]),
  ];
  const numbers = new Map<string, number>();
  for (const [at, { reply, anchor }] of replies.entries()) {
    const { state, minimized, in_reply_to_id: parentId } = reply;
    const parent = numbers.get(`discussion_r${parentId}`);
    numbers.set(anchor, at + 2);
    const marks = [
      state && (state === "COMMENTED" ? "review" : `review ${inWords(state)}`),
      parent && `reply to post ${parent}`,
      minimized && (minimized.reason ? `hidden as ${inWords(minimized.reason)}` : "hidden"),
    ].filter((mark) => typeof mark === "string");
    const post = postOf(reply, at + 2, timeOf(reply), marks);
    if (reply === closing) post.closing = true;
    if (reply === lastWord) post.lastWord = true;
    const body = await markdownBlocks(reply.body, url, context);
    for (const block of asPost([...(parent ? [] : placeOf(reply)), ...body], post, [anchor]))
      blocks.push(block);
  }
  return {
    url,
    title: thread.title,
    author: opening.author,
    date: opening.date,
    status: statusOf(loaded),
    notes: notesOf(loaded, asked.name),
    blocks: section(thread.title, blocks),
  };
}
