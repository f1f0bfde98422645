import type { Page, PageResult } from "@webfetch/core";
import { mainBlocks, readInTime } from "@webfetch/core/page";
import { clip, estimateTokens, oneLine, printable, withoutLogin } from "@webfetch/core/text";
import { escapeLabels, noteLine, sourceLabel, statusLine } from "../labels.js";
import { type NextCall, nextToolCall, readOnLine } from "../next-call.js";
import type { CallOptions, Provenance, SearchResult, Source, ToolPipeline } from "../types.js";
import { pageBody } from "./body.js";
import { sourceAddress, withCountableLines } from "./line-range.js";
import { outline } from "./outline.js";
import { faultNotes, withPictureHint } from "./pdf-notes.js";
import { fromPageOn, type PageRange, type PagesRead, readPages, unreadPages } from "./pdf-pages.js";
import type { ReadRequest } from "./request.js";
import { select } from "./select.js";

interface View {
  text: string;
  result: SearchResult;
}

const NOTE_SHARE = 0.4;
const PAGE_NOTE_SHARE = 0.2;

function headOf(
  page: Page & Provenance,
  source: Omit<Source, "passages">,
  maxTokens: number,
): string {
  // An address that would crowd out the page is the caller's own, so it can be cut.
  const label = sourceLabel({ ...source, url: clip(source.url, maxTokens * 0.35) }, 1, maxTokens);
  const notes = page.notes?.length
    ? clip(noteLine(page.notes.join(" ")), maxTokens * PAGE_NOTE_SHARE)
    : "";
  return [statusLine(page, maxTokens), label, notes].filter(Boolean).join("\n");
}

/** Reads a page and shows the part of it that was asked for. */
export async function viewPage(
  request: ReadRequest,
  pipeline: ToolPipeline,
  { nextCall = nextToolCall, ...call }: CallOptions & { nextCall?: NextCall },
): Promise<View> {
  const { url, query, maxTokens } = request;
  const { startedAt = Date.now() } = call;
  const readAt = (address: string): Promise<PagesRead> =>
    readPages({ ...request, url: address }, pipeline, { ...call, startedAt }).catch((thrown) => {
      throw withPictureHint(thrown, withoutLogin(url), nextCall);
    });
  const rendered = await readAt(url);
  const showsLines = !query && !request.section;
  if (showsLines) rendered.page = withCountableLines(rendered.page, url);
  const plainUrl = showsLines ? sourceAddress(url, rendered.page.blocks) : undefined;
  const read = plainUrl ? await readAt(plainUrl) : rendered;
  const { page } = read;
  const source = {
    url: page.url,
    title: oneLine(page.title),
    date: page.date ?? null,
    ...(page.status && { status: page.status }),
    ...(page.via && { via: page.via }),
  };
  const head = headOf(page, source, maxTokens);
  const notesOn = (range: PageRange, shows: (pageNumber: number) => boolean): string[] =>
    faultNotes(page, { range, shows }, withoutLogin(url), nextCall).map((note, _, all) =>
      clip(note, (maxTokens * NOTE_SHARE) / all.length),
    );
  const asked = read.range ?? { first: 1, last: page.pageCount ?? 0 };
  const mostNotes = notesOn(asked, () => true).map((note) => `\n${noteLine(note)}`);
  const room = maxTokens - estimateTokens(head + mostNotes.join("")) - 1;
  const { cached, ageMs, stale } = page;
  const view = (
    passages: string[],
    after: string[],
    { notes = [], ...verdict }: Partial<Omit<PageResult, "passages">> = {},
  ): View => ({
    text: [
      [head, ...notes.map(noteLine)].join("\n"),
      clip(passages.map(escapeLabels).join("\n"), room + 2),
      ...after,
    ]
      .filter(Boolean)
      .join("\n\n"),
    result: {
      query: query ?? "",
      providers: [],
      cached,
      ageMs,
      stale,
      sources: [{ ...source, passages: passages.map(printable) }],
      notes: [...(page.notes ?? []), ...notes, ...after.filter(Boolean)],
      ...verdict,
    },
  });
  if (!query) {
    const { passages, after, notes = [], covered } = pageBody(read, request, room, nextCall);
    return view(passages, after, { notes: [...notes, ...notesOn(covered, () => true)] });
  }

  const { blocks, range } = select(read, true);
  const unread = range.to === blocks.length ? unreadPages(read) : undefined;
  const rest = unread && {
    note: `${readInTime({ first: asked.first, last: unread.first - 1 }, page)} and searched.`,
    line: `[Next] The rest: ${escapeLabels(oneLine(nextCall(fromPageOn(read, { ...request, url: withoutLogin(url) }, unread.first))))}`,
  };
  const within = { url: page.url, title: page.title, blocks: blocks.slice(range.from, range.to) };
  const options = {
    ...call,
    startedAt,
    maxTokens: Math.max(
      20,
      room - (rest ? estimateTokens(`${noteLine(rest.note)}\n\n${rest.line}`) : 0),
    ),
  };
  const { passages, next, ...verdict }: PageResult = (await pipeline.searchPage?.(
    within,
    query,
    options,
  )) ?? {
    passages: await pipeline.passages(within, query, options),
    notes: [],
  };
  const notes = [
    ...verdict.notes.map((note) => clip(note, room * NOTE_SHARE)),
    ...notesOn(asked, (number) => passages.some((text) => text.includes(`[page ${number}]`))),
  ];
  if (rest) return view(passages, [rest.line], { ...verdict, notes: [rest.note, ...notes] });
  // As with a cut page, the call would be no use without its password.
  if (next && withoutLogin(url) === url)
    return view(passages, [readOnLine(next, nextCall)], { ...verdict, notes, next });
  if (passages.length > 0) return view(passages, [], { ...verdict, notes });
  const note = noteLine("Nothing in the page matches. Try other words, or leave query out.");
  const left = room - estimateTokens([note, ...notes.map(noteLine)].join("\n"));
  return view([], [note, outline(mainBlocks(page), Math.min(400, left))], { ...verdict, notes });
}
