import {
  type Bookmark,
  type Page,
  type Portion,
  type Provenance,
  WebfetchError,
} from "@webfetch/core";
import { pageSpan } from "@webfetch/core/page";
import { fold } from "@webfetch/core/text";
import type { NextCall } from "../next-call.js";
import type { CallOptions, ToolPipeline } from "../types.js";
import type { ReadRequest } from "./request.js";

/** Pages of a PDF, from 1, both included. */
export interface PageRange {
  first: number;
  last: number;
}

export interface PagesRead {
  page: Page & Provenance;
  /** Set if the call names some pages of a PDF. Its offsets then count from the first of them. */
  range?: PageRange;
  /** The section that is left to find among those pages. */
  section?: string;
}

/** About what a token holds of ordinary text. */
const CHARACTERS_A_TOKEN = 4;

export const atPage = (url: string, number: number): string =>
  `${url.replace(/#.*/, "")}#page=${number}`;

/** The pages that were asked for, but not read. */
export function unreadPages({ page, range }: PagesRead): PageRange | undefined {
  const last = range?.last ?? page.pageCount ?? 0;
  return page.partial && page.partial.last < last
    ? { first: page.partial.last + 1, last }
    : undefined;
}

/** The call for the rest of what was asked for, from a page on. */
export function fromPageOn(
  { page, range }: PagesRead,
  { url, section, query }: ReadRequest,
  first: number,
): Parameters<NextCall>[0] {
  if (!query && (!section || section === "*"))
    return { url: atPage(url, first), section, offset: 0 };
  const last = range?.last ?? page.pageCount ?? first;
  return { url, section: pageSpan({ first, last }), query, offset: 0 };
}

function rangeNamed({ url, section, query }: ReadRequest): PageRange | undefined {
  if (section && section !== "*") {
    const [, first, last = first] = /^pages? (\d+)(?: ?(?:[-–]|to) ?(\d+))?$/i.exec(section) ?? [];
    return first
      ? { first: Number(first), last: Math.max(Number(first), Number(last)) }
      : undefined;
  }
  const first = Number(/#(?:.*&)?page=(\d+)/.exec(url)?.[1]);
  // A query is for the whole document, wherever a link pointed.
  return first > 0 && !query ? { first, last: Number.POSITIVE_INFINITY } : undefined;
}

/** From a bookmark's page to that of the next one at its level, on which it may end. */
function rangeOfBookmark(bookmarks: readonly Bookmark[], name: string): PageRange | undefined {
  const bare = (text: string): string =>
    fold(text.replace(/^(?:[#-]+ )?(?:\d+(?:\.\d+)*\.? )?/, ""));
  const tests = [
    (text: string): boolean => fold(text) === fold(name.replace(/^[#-]+ /, "")),
    (text: string): boolean => name.endsWith("…") && fold(text).startsWith(fold(name.slice(0, -1))),
    (text: string): boolean => bare(text) === bare(name) && !(/^\d/.test(text) && /^\d/.test(name)),
  ];
  const found = tests.map((test) => bookmarks.find(({ text }) => test(text))).find(Boolean);
  if (!found) return undefined;
  const { level, pageNumber: first } = found;
  const next = bookmarks
    .slice(bookmarks.indexOf(found) + 1)
    .find((other) => other.level <= level && other.pageNumber >= first);
  return { first, last: next?.pageNumber ?? Number.POSITIVE_INFINITY };
}

function checked(range: PageRange, pageCount: number): PageRange {
  if (range.first >= 1 && range.first <= pageCount)
    return { first: range.first, last: Math.min(range.last, pageCount) };
  throw new WebfetchError("invalid_argument", `The PDF has no page ${range.first}.`, {
    hint: pageCount === 1 ? "It has only page 1." : `It has pages 1 to ${pageCount}.`,
  });
}

/** Reads the page or, of a long PDF, just the pages that the reply can show or must search. */
export async function readPages(
  request: ReadRequest,
  pipeline: ToolPipeline,
  call: CallOptions & { startedAt: number },
): Promise<PagesRead> {
  const { url, query, section, offset = 0, maxTokens, forceFresh } = request;
  const read = (portion: Portion, isSecond = false): Promise<Page & Provenance> =>
    pipeline.read(url, {
      ...call,
      portion,
      forceFresh: forceFresh && !isSecond,
      sameCopy: offset > 0 || isSecond,
    });
  // Reading ahead keeps the cost of paging through a document in line with its length.
  const amount = query ? {} : { characters: offset * 2 + maxTokens * CHARACTERS_A_TOKEN };
  const named = rangeNamed(request);
  if (named || !section || section === "*") {
    // Any other fragment may name a heading anywhere.
    const page = await read(named || !/#./.test(url) ? { ...named, ...amount } : {});
    if (!named || !page.pageCount) return { page, section };
    return {
      page,
      range: checked(named, page.pageCount),
      section: section === "*" ? "*" : undefined,
    };
  }

  const start = await read({ characters: 0 });
  const found = rangeOfBookmark(start.bookmarks ?? [], section);
  const { cached, ageMs, stale } = start;
  const page = start.partial
    ? { ...(await read(found ? { ...found, ...amount } : {}, true)), cached, ageMs, stale }
    : start;
  return { page, section, range: found && checked(found, page.pageCount ?? 1) };
}
