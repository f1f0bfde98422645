import type { Post } from "@webfetch/core";
import type { Draft } from "../blocks/draft.js";
import type { HtmlDocument } from "../document.js";
import { type FoundPost, findPosts } from "./find-posts.js";
import type { Facts } from "./json-ld-posts.js";
import { keepBodies } from "./keep-bodies.js";
import { ANSWER, COMMENT, POST } from "./names.js";
import { proseLength, totalProse } from "./prose.js";
import { Reading } from "./reading.js";

const LATER_PAGE = /(?:[/?&]page[-=/]?(?!1\b)|[?&]start=)[1-9]/;
/** This much main content before the first post is an article, or an opening post set apart. */
const LEAD_LENGTH = 200;

function mark(
  drafts: readonly Draft[],
  number: number,
  { author, date, score, accepted }: Facts,
): void {
  const post: Post = {
    number,
    ...(author && { author }),
    ...(date && { date }),
    ...(score !== undefined && { score }),
    ...(accepted && number > 1 && { accepted }),
  };
  for (const { block } of drafts) block.post = post;
}

/** A blog may build its article like the comments under it, which are not its main content. */
function startsWithArticle(
  [first, ...rest]: readonly FoundPost[],
  main: ReadonlySet<Draft>,
  { names, opening }: Reading,
): boolean {
  if (!first || first.isOpening || opening || names.isComment(first.region.element)) return false;
  const setAside = rest.filter(
    ({ region, drafts }) =>
      names.isComment(region.element) && !drafts.some((draft) => main.has(draft)),
  );
  return setAside.length > rest.length / 2;
}

/** Whether the thread opens with this post, and not with something before it. */
function opensThread(
  first: FoundPost,
  second: FoundPost | undefined,
  lead: readonly Draft[],
  { names, opening }: Reading,
): boolean {
  if (first.isOpening) return true;
  if (totalProse(lead) >= LEAD_LENGTH) return false;
  const starter = opening?.facts.author;
  if (starter && first.facts.author) return starter === first.facts.author;
  const { element } = first.region;
  // An issue is built like the comments on it, but its id is of another kind.
  const [id, nextId = ""] = [element.id, second?.region.element.id];
  if (id && names.ofName(nextId) & ~names.ofName(id) & COMMENT) return true;
  let roles = names.of(element);
  const text = first.drafts.find(proseLength)?.element;
  for (let box = text; box && box !== element; box = box.parent) roles |= names.of(box);
  return Boolean(roles & POST) || !(roles & (COMMENT | ANSWER));
}

/** The number that the page prints on its first post, if the next post bears it out. */
function printedNumber(posts: readonly FoundPost[], { signs }: Reading): number {
  const [first = 0, second] = posts.slice(0, 2).map(({ region }) => signs.positions.first(region));
  return second === first + 1 ? first : 0;
}

/** Gives the blocks of a thread their posts, and adds to `main` the posts that it lacks. */
export function markPosts(document: HtmlDocument, main: Set<Draft>, url = ""): void {
  // What stands under a product is reviews.
  if (/\bProduct\b/.test(document.clues.types) && !/Question|Discussion/.test(document.clues.types))
    return;
  const page = new Reading(document);
  const found = findPosts(page);
  const posts = startsWithArticle(found, main, page) ? found.slice(1) : found;
  const [first] = posts;
  if (!first) return;
  const start = document.drafts.indexOf(first.drafts[0] as Draft);
  const lead = document.drafts.slice(0, start).filter((draft) => main.has(draft));
  const isLaterPage = LATER_PAGE.test(url);
  const opens = posts === found && !isLaterPage && opensThread(first, posts[1], lead, page);
  const firstNumber = Math.max(printedNumber(posts, page), opens ? 1 : 2);
  const question = lead.findIndex(proseLength);
  if (page.opening && firstNumber === 2 && !isLaterPage && question >= 0) {
    mark(lead.slice(question), 1, page.opening.facts);
  }
  // A question has one accepted answer, or a few. More is a misread name.
  const isMisread =
    posts.filter(({ facts }) => facts.accepted).length > Math.max(1, posts.length / 3);
  for (const [at, { drafts, facts }] of posts.entries()) {
    mark(drafts, firstNumber + at, isMisread ? { ...facts, accepted: undefined } : facts);
  }
  const isArticle = !opens && !page.opening && totalProse(lead) >= LEAD_LENGTH;
  if (!isArticle && posts === found) keepBodies(posts, main);
}
