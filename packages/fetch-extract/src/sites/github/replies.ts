import * as v from "valibot";
import { line } from "../api/page-parts.js";

/** In epoch milliseconds. */
const time = v.nullish(v.pipe(v.string(), v.transform(Date.parse), v.finite()));
/** Null once the account is deleted. */
const user = v.nullish(v.object({ login: line }));
const link = v.fallback(
  v.nullish(v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/), v.url())),
  undefined,
);
const count = v.optional(v.number());

const post = {
  id: count,
  body: v.nullish(v.string(), ""),
  user,
  created_at: time,
  author_association: v.nullish(v.string(), ""),
  reactions: v.nullish(
    v.object({ "+1": v.optional(v.number(), 0), "-1": v.optional(v.number(), 0) }),
  ),
};

/** An issue or a pull request: their replies share most fields. */
export const Thread = v.object({
  ...post,
  title: line,
  html_url: link,
  state: line,
  state_reason: v.nullish(line),
  labels: v.nullish(
    v.array(
      v.union([
        line,
        v.pipe(
          v.object({ name: line }),
          v.transform(({ name }) => name),
        ),
      ]),
    ),
    [],
  ),
  milestone: v.nullish(v.object({ title: line })),
  comments: count,
  closed_at: time,
  closed_by: user,
  /** On an issue, if it is a pull request. */
  pull_request: v.nullish(v.object({ merged_at: time })),
  draft: v.nullish(v.boolean()),
  merged_at: time,
  merged_by: user,
  merge_commit_sha: v.nullish(line),
  base: v.nullish(v.object({ ref: line })),
  review_comments: count,
});

/** A comment, a review, or a comment on a line of the change. */
export const Comment = v.object({
  ...post,
  minimized: v.nullish(v.object({ reason: v.nullish(line) })),
  state: v.optional(line),
  submitted_at: time,
  path: v.optional(line),
  line: v.nullish(v.number()),
  original_line: v.nullish(v.number()),
  diff_hunk: v.nullish(v.string(), ""),
  in_reply_to_id: v.nullish(v.number()),
});

/** Events have many shapes, and one that is not known costs the others nothing. */
export const TimelineEvent = v.fallback(
  v.object({
    event: v.optional(v.string()),
    created_at: time,
    commit_id: v.nullish(line),
    source: v.nullish(
      v.object({
        issue: v.nullish(
          v.object({
            number: v.number(),
            ...v.pick(Thread, ["title", "html_url", "pull_request"]).entries,
          }),
        ),
      }),
    ),
  }),
  {},
);

export const Release = v.object({
  tag_name: line,
  name: v.nullish(line),
  body: v.nullish(v.string(), ""),
  html_url: link,
  draft: v.optional(v.boolean()),
  prerelease: v.optional(v.boolean()),
  published_at: time,
  author: user,
  assets: v.optional(v.array(v.object({ name: line, browser_download_url: link })), []),
});

/** A file, folder, link or submodule. A folder's listing has no `content`. */
export const Entry = v.object({
  type: v.optional(v.string(), "file"),
  name: v.string(),
  path: v.optional(v.string()),
  html_url: link,
  content: v.nullish(v.string()),
  encoding: v.nullish(v.string()),
  target: v.nullish(line),
  submodule_git_url: v.nullish(line),
});

/** Every file and folder at one ref. */
export const Tree = v.object({
  tree: v.array(v.object({ path: v.string(), type: v.string() })),
  truncated: v.optional(v.boolean()),
});

export type Thread = v.InferOutput<typeof Thread>;
export type Comment = v.InferOutput<typeof Comment>;
export type TimelineEvent = v.InferOutput<typeof TimelineEvent>;
export type Release = v.InferOutput<typeof Release>;
export type Entry = v.InferOutput<typeof Entry>;
