import { decodeHTML } from "entities/decode";
import * as v from "valibot";
import { dayOf, line } from "../api/page-parts.js";

/** Every string but a body comes with its HTML characters escaped. */
const escaped = v.pipe(
  v.string(),
  v.transform((text) => decodeHTML(text)),
  line,
);
const day = v.optional(
  v.pipe(
    v.number(),
    v.transform((seconds) => dayOf(seconds * 1000)),
  ),
);

const post = {
  question_id: v.number(),
  body: v.string(),
  score: v.optional(v.number()),
  creation_date: day,
  last_edit_date: day,
  content_license: v.optional(escaped),
  owner: v.optional(v.object({ display_name: v.optional(escaped) })),
};

export const Question = v.object({
  ...post,
  title: escaped,
  link: v.optional(escaped),
  tags: v.optional(v.array(escaped), []),
  answer_count: v.optional(v.number()),
  accepted_answer_id: v.optional(v.number()),
  closed_reason: v.optional(escaped),
});

export const Answer = v.object({
  ...post,
  answer_id: v.number(),
  is_accepted: v.optional(v.boolean()),
});

/** An answer without its body, which is enough to find its question. */
export const AnswerLink = v.pick(Answer, ["answer_id", "question_id"]);

export type Question = v.InferOutput<typeof Question>;
export type Answer = v.InferOutput<typeof Answer>;
