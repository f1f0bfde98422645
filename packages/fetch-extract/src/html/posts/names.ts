import type { Element } from "../tree/element.js";

/** What an element's tag, classes and id call it, as bits. */
export const POST = 1 << 0;
export const COMMENT = 1 << 1;
export const ANSWER = 1 << 2;
export const QUESTION = 1 << 3;
export const AUTHOR = 1 << 4;
/** The box about an author, whose dates and counts are not the post's. */
export const PROFILE = 1 << 5;
/** It names or dates someone other than the author: a quotation, an edit, a list of likers. */
export const OTHERS = 1 << 6;
export const SCORE = 1 << 7;
export const DATE = 1 << 8;
export const ACCEPTED = 1 << 9;
export const REVIEW = 1 << 10;
export const COMMENT_LIST = 1 << 11;

/** Each pattern is matched against one name, as lower-case words with a space between. */
const PATTERNS: [number, RegExp][] = [
  [POST, /\b(?:(?:block|forum)?post(?:bit|container)?|message|msg)\b/],
  [COMMENT, /comment\b|\breply\b/],
  [COMMENT_LIST, /\bcomments\b|\bcomment list$/],
  [ANSWER, /\banswer\b/],
  [QUESTION, /\b(?:question|topic|discussion)$/],
  [AUTHOR, /(?:author|user ?name|nick(?:name)?|poster|creator|user)(?: (?:name|link))?$|^fn$/],
  [
    PROFILE,
    /^(?!has |with |no ).*profile$|\b(?:user|author) ?(?:info|details|extras|pane|stats|card)\b/,
  ],
  [
    OTHERS,
    /^(?!has |with |no ).*(?:quote|\bavatar|\bmention|edited|last ?edit|reactions? ?(?:bar|list)|(?:reply|replied) to)$/,
  ],
  [
    SCORE,
    /^(?!.*(?:reputation|user|down))(?:.* )?(?:score|(?:vote|like|kudo)s? ?count|upvote[rs]?)$/,
  ],
  [DATE, /(?:date|time|timestamp|created|posted on)$/],
  [
    ACCEPTED,
    /^(?!.*\b(?:not?|un|has|can|mark)\b)(?:.* )?(?:(?:accepted|best|chosen) (?:answer|solution|reply)|(?:is|answer|post|message|comment|reply) (?:accepted|solution|solved)|accepted)$/,
  ],
  [REVIEW, /\b(?:reviews?|testimonials?|faqs?)\b/],
];
const ANY_ROLE =
  /post|message|msg|comment|repl|answer|question|topic|discussion|author|user|nick|creator|fn|profile|quote|avatar|mention|edit|reaction|score|count|upvote|date|time|created|accepted|review|testimonial|faq/i;
const MAX_NAME_LENGTH = 80;

function rolesOfName(name: string): number {
  if (name.length > MAX_NAME_LENGTH) return 0;
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z]+/gi, " ")
    .trim()
    .toLowerCase();
  return PATTERNS.reduce((all, [role, pattern]) => (pattern.test(words) ? all | role : all), 0);
}

export const ANY_POST = POST | COMMENT | ANSWER;

/** Pages repeat their classes, so each list and each name is examined once. */
export class Names {
  private readonly known = new Map<string, number>();

  /** Of one name, or of a list of class names. */
  ofName(name: string): number {
    if (!name) return 0;
    let roles = this.known.get(name);
    if (roles === undefined) {
      if (!ANY_ROLE.test(name)) roles = 0;
      else if (/\s/.test(name))
        roles = name.split(/\s+/).reduce((all, one) => all | this.ofName(one), 0);
      else roles = rolesOfName(name);
      this.known.set(name, roles);
    }
    return roles;
  }

  of({ name, className, id }: Element): number {
    return this.ofName(name) | this.ofName(className) | this.ofName(id);
  }

  isComment(element: Element): boolean {
    return Boolean((this.of(element) | declaredRole(element)) & COMMENT);
  }
}

/** The same, as microdata declares it. */
export function declaredRole({ attributes: { itemtype = "" } }: Element): number {
  if (!itemtype) return 0;
  if (/\/(?:Question|DiscussionForumPosting)$/.test(itemtype)) return QUESTION;
  if (/\/(?:User)?Comments?$/.test(itemtype)) return COMMENT;
  return itemtype.endsWith("/Answer") ? ANSWER : 0;
}
