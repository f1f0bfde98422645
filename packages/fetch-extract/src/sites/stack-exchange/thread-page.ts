import type { Block, Page, Post } from "@webfetch/core";
import { cleanText } from "../../document/clean-text.js";
import { paragraph } from "../../document/join-parts.js";
import { htmlBlocks } from "../../html/read-html.js";
import { asPost, section } from "../api/page-parts.js";
import type { Thread } from "./load-threads.js";
import type { Answer, Question } from "./replies.js";

function postOf(given: Question | Answer, number: number): Post {
  const { owner, creation_date: date, last_edit_date: edited, score } = given;
  // An old answer that was kept up to date would otherwise pass for stale.
  const isEditedLater = edited && date && edited.slice(0, 4) > date.slice(0, 4);
  return {
    number,
    author: owner?.display_name,
    date,
    score,
    ...(isEditedLater && { marks: [`edited ${edited.slice(0, 4)}`] }),
  };
}

function statusOf({ question, answers, shortfall }: Thread): string | undefined {
  const closed = question.closed_reason && `closed: ${question.closed_reason.toLowerCase()}`;
  const unanswered = answers.length === 0 && !shortfall && "no answers";
  return [closed, unanswered].filter(Boolean).join(", ") || undefined;
}

function about({ question, answers }: Thread): Block[] {
  const licences = new Set([question, ...answers].flatMap((post) => post.content_license ?? []));
  const text = [
    question.tags.length > 0 && `Tags: ${question.tags.join(", ")}.`,
    licences.size > 0 && `Licence: ${[...licences].join(", ")}.`,
  ];
  return text.some(Boolean) ? [paragraph(text.filter(Boolean).join(" "))] : [];
}

function notesOf({ question, answers, shortfall }: Thread): string[] | undefined {
  if (!shortfall) return undefined;
  const { question_id: id, answer_count: count = "more", accepted_answer_id: accepted } = question;
  const lacksAccepted = accepted && !answers.some(({ answer_id }) => answer_id === accepted);
  const which = lacksAccepted ? ", and not the accepted one" : "";
  return [
    `Question ${id} has ${count} answers, of which ${answers.length} were read${which}. ${shortfall}`,
  ];
}

/** The question, then the accepted answer, then the others by score. */
export function threadPage(thread: Thread, asked: URL, answerAsked?: number): Page {
  const { question } = thread;
  const { title, link = "", question_id: id } = question;
  const url =
    /^https?:\/\/[^\s#]+$/.test(link) && URL.canParse(link)
      ? link
      : `${asked.origin}/questions/${id}`;
  const bodyOf = ({ body }: Question | Answer): Block[] =>
    htmlBlocks(cleanText(body), { url, isFragment: true });
  const isAccepted = (answer: Answer): boolean =>
    answer.is_accepted ?? answer.answer_id === question.accepted_answer_id;
  const answers = thread.answers
    .toSorted(
      (a, b) => Number(isAccepted(b)) - Number(isAccepted(a)) || (b.score ?? 0) - (a.score ?? 0),
    )
    .flatMap((answer, at) =>
      asPost(
        bodyOf(answer),
        { ...postOf(answer, at + 2), ...(isAccepted(answer) && { accepted: true }) },
        [`${answer.answer_id}`, `answer-${answer.answer_id}`],
      ),
    );
  const opening = postOf(question, 1);
  const hasAnswerAsked = thread.answers.some(({ answer_id }) => answer_id === answerAsked);
  const lost =
    answerAsked && !hasAnswerAsked ? [paragraph(`Answer ${answerAsked} is not among these.`)] : [];
  return {
    // The fragment makes a read start at the answer that the path names.
    url: hasAnswerAsked ? `${url}#${answerAsked}` : url,
    title,
    author: opening.author,
    date: opening.date,
    status: statusOf(thread),
    notes: notesOf(thread),
    blocks: section(title, [
      ...about(thread),
      ...lost,
      ...asPost(bodyOf(question), opening, ["question"]),
      ...answers,
    ]),
  };
}
