import { type Element, walk } from "../tree/element.js";
import { TITLE } from "../tree/tags.js";
import { ANSWER, ANY_POST, COMMENT, COMMENT_LIST, declaredRole, REVIEW } from "./names.js";
import { inOrder, type Region, regionsOf } from "./ranges.js";
import type { Reading } from "./reading.js";
import { Signs } from "./signs.js";
import { findTemplates, type Template } from "./templates.js";

const MIN_SIGNED_SHARE = 0.6;
/** A teaser with no summary still has this much unlinked text. */
const BYLINE_LENGTH = 60;

type Evidence = Pick<Reading, "names" | "opening" | "prose" | "signs">;

/** A template whose elements do look like posts. */
interface Choice {
  roles: number;
  posts: Element[];
  weight: number;
}

/** It names its author, or is called a post, is dated and links to itself. */
function isSigned(region: Region, { signs, names }: Evidence): boolean {
  if (signs.author(region)) return true;
  const { element } = region;
  return (
    Boolean(element.id && names.of(element) & ANY_POST && signs.date(region)) &&
    signs.fragments.within(region, 3).includes(element.id)
  );
}

/** Teasers have an author and a date too, but each is headed by a link to a page of its own. */
function areTeasers(posts: readonly Region[], { signs }: Evidence): boolean {
  const headlines = posts.flatMap(
    (post) => signs.headlines.first(post)?.replace(/^\w+: /, "") ?? [],
  );
  return new Set(headlines).size > Math.max(posts.length / 2, 1);
}

function isTitled(post: Region, { signs }: Evidence): boolean {
  return signs.headings.first(post)?.includes(signs.author(post) ?? "") === false;
}

/** Blogs call their articles posts as well, so the vaguer the name, the more it takes. */
function isConversation(
  { roles, isDeclared }: Template,
  posts: readonly Region[],
  page: Evidence,
): boolean {
  if (isDeclared) return true;
  const isDated = posts.every((post) => page.signs.date(post));
  if (roles & (COMMENT | ANSWER) || (page.opening && roles & ANY_POST))
    return posts.length > 1 || isDated;
  // Replies nest, but so do the teasers and figures inside an article.
  if (!roles && posts.some(({ host, element }) => host && !page.names.isComment(element)))
    return false;
  // Releases in a changelog credit people too, but each has a title.
  if (!roles && posts.every((post) => isTitled(post, page))) return false;
  const voices = new Set(posts.map((post) => page.signs.author(post) ?? post)).size;
  const areNumbered = posts.every(({ element }) => /\d/.test(element.id));
  const isPair = roles & ANY_POST && (isDated || areNumbered) && !posts.some(({ host }) => host);
  return voices > 1 && (posts.length > 2 || Boolean(isPair));
}

/** False of the bylines of posts, which leave the text between them. */
function holdTheText(posts: readonly Region[], { prose }: Evidence): boolean {
  const span = { index: posts[0]?.element.index ?? 0, end: posts.at(-1)?.element.end ?? 0 };
  return prose.within(posts.flatMap(({ ranges }) => ranges)) >= prose.within([span]) / 2;
}

function weigh(template: Template, page: Evidence): Choice | undefined {
  const regions = regionsOf(template.elements);
  const proseIn = ({ ranges }: Region): number => page.prose.within(ranges);
  const signed = regions.filter((region) => isSigned(region, page));
  const isThread =
    signed.length >= MIN_SIGNED_SHARE * regions.length &&
    signed.some((region) => proseIn(region) > (template.roles & COMMENT ? 0 : BYLINE_LENGTH)) &&
    !signed.some(({ element }) => page.names.of(element) & REVIEW) &&
    isConversation(template, signed, page) &&
    (Boolean(template.roles & COMMENT) || holdTheText(regions, page)) &&
    !areTeasers(signed, page);
  if (!isThread) return undefined;
  // A reply whose author is gone must still not pass for part of the post around it.
  const kept = new Set(signed);
  const posts = regions.filter(
    (region) =>
      kept.has(region) ||
      (region.host
        ? template.isDeclared || page.names.of(region.element) & ANY_POST
        : region.ranges.length === 1 && proseIn(region)),
  );
  // The square root favours many posts over a few boxes around them, and posts over their parts.
  const weight = signed.reduce((sum, region) => sum + Math.sqrt(proseIn(region)), 0);
  return { roles: template.roles, posts: posts.map(({ element }) => element), weight };
}

function couldBeThread({ elements, roles, isDeclared }: Template, page: Reading): boolean {
  if (isDeclared || elements.length > (roles & ANY_POST ? 1 : 2)) return true;
  if ((elements[0]?.holds ?? 0) & TITLE) return false;
  return Boolean(roles & (page.opening ? ANY_POST : COMMENT | ANSWER));
}

function isWritten({ elements }: Template, { prose }: Reading): boolean {
  return (
    regionsOf(elements).filter(({ ranges }) => prose.within(ranges)).length >= elements.length / 4
  );
}

const hasAnswers = ({ roles, posts }: Choice): boolean =>
  Boolean(roles & ANSWER) || posts.some((post) => declaredRole(post) === ANSWER);

/** The elements that are posts, in document order. */
export function repeatedPosts(page: Reading): Element[] {
  const { document, names, opening } = page;
  const templates = findTemplates(document.parsed.root, names).filter(
    (template) => couldBeThread(template, page) && isWritten(template, page),
  );
  if (templates.length === 0) return [];
  // Most pages that get this far are no threads, so only the candidates are read.
  const signs = new Signs(
    document.parsed,
    names,
    inOrder(templates.flatMap(({ elements }) => elements)),
  );
  const choices = templates
    .flatMap((template) => weigh(template, { names, opening, signs, prose: page.prose }) ?? [])
    .sort((a, b) => b.weight - a.weight);
  const [best] = choices;
  if (!best) return [];
  // The remarks under answers can outweigh them.
  const answers = best.roles & COMMENT && !hasAnswers(best) && choices.find(hasAnswers);
  return answers ? inOrder([...answers.posts, ...best.posts]) : best.posts;
}

/**
 * The comments that follow the text of a question or an answer. They become posts even with no
 * author, or they would carry the marks of the post that they are attached to.
 */
export function remarksIn({ element: post, ranges }: Region, { names, prose }: Reading): Element[] {
  if (names.isComment(post)) return [];
  const remarks: Element[] = [];
  const end = ranges[0]?.end ?? 0;
  walk(post, {
    enter(element) {
      if (element.index > end || prose.within([element]) === 0) return false;
      const roles = names.of(element);
      const isRemark = roles & COMMENT_LIST || names.isComment(element);
      if (!isRemark || element.end > end) return true;
      if (prose.within([{ index: post.index, end: element.index - 1 }]) === 0) return true;
      remarks.push(element);
      return Boolean(roles & COMMENT_LIST);
    },
  });
  return remarks;
}
