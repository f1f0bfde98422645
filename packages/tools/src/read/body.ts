import { type Block, type Page, WebfetchError } from "@webfetch/core";
import { estimateTokens, oneLine, withoutLogin } from "@webfetch/core/text";
import { escapeLabels, noteLine } from "../labels.js";
import type { NextCall } from "../next-call.js";
import { type Document, slice, toDocument } from "./document.js";
import { linesAsked } from "./line-range.js";
import { outline } from "./outline.js";
import { fromPageOn, type PageRange, type PagesRead, unreadPages } from "./pdf-pages.js";
import type { ReadRequest } from "./request.js";
import { findFragment } from "./sections.js";
import { select, WHOLE_PAGE } from "./select.js";

export interface Body {
  passages: string[];
  after: string[];
  notes?: string[];
  /** Of a PDF: the pages that the reply stands for, those without text included. */
  covered: PageRange;
}

const OUTLINE_SHARE = 0.2;

function startOfFragment(page: Page, blocks: Block[], urls: string[]): number {
  const target = urls.map((url) => findFragment(page.blocks, url)).find(Boolean);
  if (!target) return 0;
  const following = new Set(page.blocks.slice(page.blocks.indexOf(target)));
  return Math.max(
    0,
    blocks.findIndex((block) => following.has(block)),
  );
}

const pageAt = ({ blocks, starts }: Document, offset: number): number =>
  blocks[starts.findLastIndex((start) => start <= offset)]?.pageNumber ?? 0;

/** The last turn of a page in the second half of a stretch, or else its end. */
function lastPageTurn({ blocks, starts }: Document, from: number, end: number): number {
  const isTurn = (start: number, at: number): boolean =>
    start <= end &&
    start > (from + end) / 2 &&
    blocks[at - 1]?.pageNumber !== blocks[at]?.pageNumber;
  return starts.findLast(isTurn) ?? end;
}

/** A long PDF's own outline stands in for the headings of the pages that were not read. */
function headingsOf({ page, range, section }: PagesRead, selected: Block[]): Block[] {
  const { bookmarks } = page;
  if (!bookmarks) return selected;
  const isSection = section !== undefined && section !== WHOLE_PAGE;
  const { first = 1, last = Number.POSITIVE_INFINITY } = range ?? {};
  const inRange = bookmarks.filter(({ pageNumber }) => pageNumber >= first && pageNumber < last);
  if (isSection && !(range && page.partial)) return selected;
  return (isSection ? inRange : bookmarks).map((mark) => ({ type: "heading", ...mark, path: [] }));
}

/** As much of what was asked for as fits in `room`, and the call that goes on. */
export function pageBody(
  read: PagesRead,
  request: ReadRequest,
  budget: number,
  nextCall: NextCall,
): Body {
  const { page, range: pages } = read;
  const { url, section, offset } = request;
  const { blocks, range } = select(read);
  const document = toDocument(blocks);
  const { text, starts } = document;
  const unread = range.to === blocks.length ? unreadPages(read) : undefined;
  const isNamed = section || offset || pages;
  const first = isNamed ? range.from : startOfFragment(page, blocks, [url, page.url]);
  const lines = section ? undefined : linesAsked(document, url);
  const [start = 0, end = 0] = lines?.span ?? [starts[first], starts[range.to]];
  const notes = lines ? [lines.note] : [];
  const room = budget - (lines ? estimateTokens(noteLine(lines.note)) + 1 : 0);
  const from = Math.max(start, offset ?? 0);
  const firstPage = from > 0 ? pageAt(document, from) : (pages?.first ?? 1);
  const lastPage =
    range.to < blocks.length
      ? pageAt(document, end)
      : unread
        ? unread.first - 1
        : (pages?.last ?? page.pageCount ?? 0);

  const line = (size: string, next: Parameters<NextCall>[0], short: string): string => {
    const call = nextCall(next);
    // The call is no use without its password, which is never shown.
    return withoutLogin(url) === url && estimateTokens(call) < room / 2
      ? `[Next] ${size}: ${escapeLabels(oneLine(call))}`
      : `[Next] ${size}: same call with ${short}`;
  };
  const pagesRead = (last: number): string =>
    `Read ${last > firstPage ? `pages ${firstPage}-${last}` : `page ${last}`} of ${page.pageCount}. Go on`;
  const atPage = (number: number): string => {
    const next = fromPageOn(read, request, number);
    const short = next.url === url ? `section="${next.section}"` : `#page=${number}`;
    return line(pagesRead(number - 1), next, short);
  };
  const atOffset = (at: number): string => {
    const size =
      pages || page.partial
        ? pagesRead(pageAt(document, at - 1))
        : `${end - at} of ${text.length} characters left`;
    return line(size, { url, section, offset: at }, `offset=${at}`);
  };

  const covered = { first: firstPage, last: lastPage };
  if (unread && from >= end) {
    const note = noteLine(offset ? "The offset was not reached in time." : "No text so far.");
    return { passages: [], after: [note, atPage(unread.first)], covered };
  }
  if (text === "") return { passages: [], after: [noteLine("The page has no text.")], covered };
  if (from >= end) {
    throw new WebfetchError(
      "invalid_argument",
      `offset ${offset} is past the end, which is at ${end}.`,
      { hint: "There is no more to read. Use a smaller offset, or a query." },
    );
  }
  const whole = slice(document, from, end, room);
  if (whole.end === end && !unread) return { passages: [whole.text], after: [], notes, covered };

  const selected = blocks.slice(range.from, range.to);
  const headings = offset ? "" : outline(headingsOf(read, selected), room * OUTLINE_SHARE);
  const left = room - estimateTokens(`${headings}\n\n${atOffset(whole.end)}`) - (pages ? 8 : 2);
  let part = slice(document, from, end, left);
  // Going on from a page needs none of the pages before it to be read again.
  const isByPage = pages && (read.section === undefined || read.section === WHOLE_PAGE);
  const turn = isByPage && part.end < end ? lastPageTurn(document, from, part.end) : part.end;
  if (turn < part.end) part = slice(document, from, turn, left);
  const last = part.end === end ? lastPage : pageAt(document, part.end - 1);
  const isAtTurn = part.end === end ? !!unread : isByPage && pageAt(document, part.end) > last;
  return {
    passages: [part.text],
    after: [headings, isAtTurn ? atPage(last + 1) : atOffset(part.end)],
    notes,
    covered: { first: firstPage, last },
  };
}
