import type { Draft } from "../blocks/draft.js";
import { type Element, walk } from "../tree/element.js";
import { type DescribedPost, describedBounds, type Facts, locate } from "./json-ld-posts.js";
import { ACCEPTED, ANSWER, declaredRole, QUESTION } from "./names.js";
import { inOrder, type Region, regionsOf, whole } from "./ranges.js";
import type { Reading } from "./reading.js";
import { remarksIn, repeatedPosts } from "./repeated-posts.js";

/** A post that has no number yet. */
export interface FoundPost {
  region: Region;
  facts: Facts;
  drafts: Draft[];
  /** The page declares it to be the question or topic. */
  isOpening: boolean;
  /** A comment attached to a question or an answer. */
  isRemark: boolean;
}

/** A page may repeat a text, in quotations and previews, any number of times. */
const MAX_COPIES = 5;

/** The box of a question that is built differently from its replies. */
function questionBefore(reply: Element, { document, names, signs, prose }: Reading): Element[] {
  const isQuestion = (element: Element): boolean => {
    const { attributes } = element;
    const isVotedOn = (attributes.score ?? attributes["data-score"]) !== undefined;
    const isNamed = names.of(element) & QUESTION && !signs.headlines.first(whole(element));
    const isApart = (isNamed || isVotedOn) && element.end < reply.index;
    return Boolean(
      (isApart || declaredRole(element) === QUESTION) &&
        signs.author(whole(element)) &&
        prose.within([element]),
    );
  };
  const found: Element[] = [];
  walk(document.parsed.root, {
    enter(element) {
      if (found.length > 0 || element.index >= reply.index) return false;
      if (isQuestion(element)) found.push(element);
      return true;
    },
  });
  return found;
}

/** A question may wrap its replies, and then whatever follows them too. */
function boundsOf(elements: readonly Element[], { signs }: Reading): Region[] {
  const regions = regionsOf(elements);
  const [first, second] = regions;
  if (!first || second?.host !== first || declaredRole(first.element) !== QUESTION) return regions;
  first.ranges.splice(1);
  const isOnlyWrapper =
    !signs.declaredBodies.first(first) &&
    (signs.author(first) ?? signs.author(second)) === signs.author(second);
  return isOnlyWrapper ? regions.slice(1) : regions;
}

function factsOf(region: Region, { names, signs }: Reading): Facts {
  const { element } = region;
  const isAccepted =
    element.attributes.itemprop?.includes("acceptedAnswer") || names.of(element) & ACCEPTED;
  return {
    author: signs.author(region),
    date: signs.date(region),
    score: signs.score(region),
    accepted: isAccepted ? true : undefined,
  };
}

function addDescription(holders: readonly FoundPost[], { facts, isOpening }: DescribedPost): void {
  // A reply that quotes another begins with the same words.
  const [post, rival] = holders.filter(
    ({ facts: { author } }) => !author || !facts.author || author === facts.author,
  );
  if (!post || rival) return;
  post.isOpening ||= isOpening;
  post.facts.author ??= facts.author;
  post.facts.date ??= facts.date;
  post.facts.score ??= facts.score;
  post.facts.accepted ??= facts.accepted;
}

/** A badge counts on one post only: on several it is a button, or hidden by a style sheet. */
function readBadges(posts: readonly FoundPost[], { signs }: Reading): void {
  if (posts.some(({ facts }) => facts.accepted)) return;
  const [post, rival] = posts.slice(1).filter(({ region }) => signs.acceptedBadges.first(region));
  if (post && !rival) post.facts.accepted = true;
}

/** The posts of a page in document order, each with its blocks and with what is said about it. */
export function findPosts(page: Reading): FoundPost[] {
  const { drafts, parsed } = page.document;
  const located = locate(page.described, drafts);
  const repeated = repeatedPosts(page);
  const replies = repeated.length > 0 ? repeated : describedBounds(located);
  const [first] = replies;
  if (!first) return [];
  const elements =
    declaredRole(first) === QUESTION ? replies : [...questionBefore(first, page), ...replies];
  const hasAnswers = replies.some((reply) => (page.names.of(reply) | declaredRole(reply)) & ANSWER);
  const remarks = new Set(
    hasAnswers ? boundsOf(elements, page).flatMap((region) => remarksIn(region, page)) : [],
  );
  /** The innermost post around each element, by its index. */
  const owners = new Array<FoundPost | undefined>(parsed.root.end + 1);
  const posts = boundsOf(inOrder([...elements, ...remarks]), page).map((region) => {
    const { element, host, ranges } = region;
    const roles = page.names.of(element) | declaredRole(element);
    const post: FoundPost = {
      region,
      facts: factsOf(region, page),
      drafts: [],
      isOpening: declaredRole(element) === QUESTION,
      isRemark: hasAnswers && host !== undefined && !(roles & ANSWER),
    };
    for (const { index, end } of ranges) owners.fill(post, index, end + 1);
    return post;
  });
  for (const draft of drafts) owners[draft.element.index]?.drafts.push(draft);
  for (const [described, starts] of located) {
    const holders = starts.slice(0, MAX_COPIES).flatMap(({ index }) => owners[index] ?? []);
    addDescription([...new Set(holders)], described);
  }
  const shown = posts.filter((post) => post.drafts.length > 0);
  readBadges(shown, page);
  return shown;
}
