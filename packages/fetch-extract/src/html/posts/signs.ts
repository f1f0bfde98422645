import { calendarDate } from "../dates.js";
import { oneLine } from "../strings.js";
import type { Attributes } from "../tree/attributes.js";
import { type Element, shortText, walk } from "../tree/element.js";
import { HIDDEN } from "../tree/hints.js";
import type { ParsedHtml } from "../tree/parse-html.js";
import { HEADING, LINK, NEVER_SHOWN } from "../tree/tags.js";
import { ACCEPTED, AUTHOR, DATE, type Names, OTHERS, PROFILE, SCORE } from "./names.js";
import { Findings, type Region } from "./ranges.js";

const MAX_NAME_LENGTH = 50;
const MAX_BYLINE_LENGTH = 70;
const PROFILE_LINK =
  /(?:^|\/)(?:(?:u|users?|members?|profiles?|people)\/[^/?#]|user-\d|[~@]\w[^/]*\/?$|(?:user|member(?:list)?|profile)(?:\.php)?\?)|action=profile/i;
const NOT_A_NAME = /^(?:@|\d+$|op$|name$)|\bauthor$|[:»]|\d{4}-\d\d|\bago$|\b(?:profile|posts)\b/i;
const COUNT = /^([-−+]?\d{1,3}(?:,?\d{3})*)(?: (?:points?|(?:up)?votes?|likes?))?$/i;

export function asName(text: string | undefined): string | undefined {
  const name = oneLine(text?.replace(/<[^<>]*>/g, "") ?? "").replace(
    /^(?:\w+ )?by | says:?$/gi,
    "",
  );
  return name && name.length <= MAX_NAME_LENGTH ? name : undefined;
}

export function asCount(text: string | undefined): number | undefined {
  const digits = COUNT.exec(oneLine(text ?? ""))?.[1];
  return digits ? Number(digits.replace("−", "-").replaceAll(",", "")) : undefined;
}

const asDate = (text: string | undefined): string | undefined => calendarDate(text ?? "");

/** Where in a page authors, dates, scores and the like are declared, or else merely shown. */
export class Signs {
  private readonly authors = { declared: new Findings<string>(), shown: new Findings<string>() };
  private readonly dates = { declared: new Findings<string>(), shown: new Findings<string>() };
  private readonly scores = { declared: new Findings<number>(), shown: new Findings<number>() };
  readonly positions = new Findings<number>();
  readonly acceptedBadges = new Findings<true>();
  readonly headings = new Findings<string>();
  /** Headings that lead to another page. */
  readonly headlines = new Findings<string>();
  readonly declaredBodies = new Findings<true>();
  readonly fragments = new Findings<string>();
  /** Where the last element of each kind ends, which tells whether the walk is still inside it. */
  private authorEnd = -1;
  private profileEnd = -1;
  private othersEnd = -1;
  private headingEnd = -1;

  constructor(
    private readonly parsed: ParsedHtml,
    private readonly names: Names,
    /** The parts of the page to read, in document order. */
    parts: readonly Element[] = [parsed.root],
  ) {
    let last: Element | undefined;
    for (const part of parts) {
      if (last?.contains(part)) continue;
      last = part;
      if (this.enter(part)) walk(part, this);
    }
  }

  author(region: Region): string | undefined {
    return this.authors.declared.first(region) ?? this.authors.shown.first(region);
  }

  date(region: Region): string | undefined {
    return this.dates.declared.first(region) ?? this.dates.shown.first(region);
  }

  score(region: Region): number | undefined {
    const shown = this.scores.shown.within(region, 3).sort((a, b) => a - b);
    // A page may also hold what the count becomes after a vote either way.
    const agree = (shown.at(-1) ?? 0) - (shown[0] ?? 0) <= 2;
    return this.scores.declared.first(region) ?? (agree ? shown[shown.length >> 1] : undefined);
  }

  /** Reads an element, and says whether to read inside it. */
  enter(element: Element): boolean {
    const { kind, name, index, end, attributes } = element;
    if (kind & NEVER_SHOWN || name === "blockquote") return false;
    const roles = this.names.of(element);
    if (roles & OTHERS && element.end - index < 30) this.othersEnd = Math.max(this.othersEnd, end);
    if (index <= this.othersEnd) return true;
    if (kind & HEADING) {
      this.headingEnd = end;
      this.headings.add(element, shortText(element, 200));
    }
    if (roles & PROFILE && end - index < 100) this.profileEnd = Math.max(this.profileEnd, end);
    if (attributes.itemprop === "author") this.authorEnd = end;
    this.readDeclared(element);
    if (element.textLength > 0 && !(element.hints & HIDDEN)) this.readShown(element, roles);
    return true;
  }

  private readDeclared(element: Element): void {
    const { attributes } = element;
    const author = attributes["data-author"] ?? attributes.author;
    if (author) this.authors.declared.add(element, asName(author));
    const score = attributes["data-score"] ?? attributes.score;
    if (score) this.scores.declared.add(element, asCount(score));
    if (attributes.datetime && element.index > this.profileEnd) {
      this.dates.shown.add(element, asDate(attributes.datetime));
    }
    if (attributes.itemprop) this.readProperty(element, attributes, shortText(element, 80));
    const hidden = this.parsed.hiddenProperties.get(element);
    if (!hidden) return;
    for (const property of hidden) this.readProperty(element, property);
    if (element.index <= this.authorEnd) return;
    if (hidden.some(({ content, href }) => (content ?? href)?.endsWith("/LikeAction"))) {
      const count = hidden.find(({ itemprop }) => itemprop === "userInteractionCount");
      // Most posts have no likes, which says nothing about them.
      this.scores.declared.add(element, asCount(count?.content) || undefined);
    }
  }

  private readProperty(element: Element, property: Attributes, text?: string): void {
    const { itemprop, content, datetime, itemtype } = property;
    const value = content ?? datetime ?? text;
    const isOfAuthor = element.index <= this.authorEnd;
    if (itemprop === "author" ? !itemtype : itemprop === "name" && isOfAuthor) {
      this.authors.declared.add(element, asName(value));
    } else if (isOfAuthor) return;
    else if (itemprop === "upvoteCount") this.scores.declared.add(element, asCount(value));
    else if (itemprop === "text" || itemprop === "articleBody") {
      if (content === undefined) this.declaredBodies.add(element, true);
    } else if (itemprop === "position") this.positions.add(element, asCount(value));
    else if (itemprop === "datePublished" || itemprop === "dateCreated") {
      this.dates.declared.add(element, asDate(value));
    }
  }

  private leadsToAuthor({ parent, textLength }: Element, href: string): boolean {
    if (!parent) return false;
    const isInSentence = parent.name === "p" && parent.textLength > textLength + MAX_BYLINE_LENGTH;
    if (PROFILE_LINK.test(href)) return !isInSentence;
    return !href.includes("#") && Boolean(this.names.of(parent) & AUTHOR);
  }

  private readShown(element: Element, roles: number): void {
    const { index, kind, holds, attributes } = element;
    if (!(kind & LINK || roles)) return;
    const href = attributes.href ?? "";
    const fragment = href.includes("#") ? href.slice(href.indexOf("#") + 1) : undefined;
    this.fragments.add(element, fragment);
    const text = shortText(element, 200);
    if (!text) return;
    const isHeading = index <= this.headingEnd || holds & HEADING;
    if (roles & AUTHOR ? !(holds & LINK) : kind & LINK && this.leadsToAuthor(element, href)) {
      const name = asName(text) ?? "";
      if (name.length > 1 && !NOT_A_NAME.test(name) && !asDate(name))
        this.authors.shown.add(element, name);
    } else if (kind & LINK && isHeading && fragment === undefined)
      this.headlines.add(element, text);
    if (index <= this.profileEnd || text.length > 40) return;
    if (roles & SCORE) this.scores.shown.add(element, asCount(text));
    if (roles & ACCEPTED) this.acceptedBadges.add(element, true);
    if (roles & DATE || fragment) this.dates.shown.add(element, asDate(text));
    if (kind & LINK && /^#[\d,]+$/.test(text)) this.positions.add(element, asCount(text.slice(1)));
  }
}
