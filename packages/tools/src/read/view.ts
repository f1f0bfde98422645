import { type Block, type Page, type PageResult, WebfetchError } from "@webfetch/core";
import { mainBlocks } from "@webfetch/core/page";
import { clip, estimateTokens, oneLine, printable, withoutLogin } from "@webfetch/core/text";
import { escapeLabels, noteLine, sourceLabel, statusLine } from "../labels.js";
import { type NextCall, nextToolCall, readOnLine } from "../next-call.js";
import type { CallOptions, Provenance, SearchResult, Source, ToolPipeline } from "../types.js";
import { slice, toDocument } from "./document.js";
import { linesAsked, sourceAddress } from "./line-range.js";
import { outline } from "./outline.js";
import type { ReadRequest } from "./request.js";
import { findFragment, findSection, type Range } from "./sections.js";

interface View {
  text: string;
  result: SearchResult;
}

const WHOLE_PAGE = "*";
const OUTLINE_SHARE = 0.2;
const NOTE_SHARE = 0.4;
const PAGE_NOTE_SHARE = 0.2;

/** The main content, or every block if that is where the section or all the text is. */
function select(page: Page, section: string | undefined): { blocks: Block[]; range: Range } {
  const main = mainBlocks(page);
  if (!section || section === WHOLE_PAGE) {
    const blocks = section || main.length === 0 ? page.blocks : main;
    return { blocks, range: { from: 0, to: blocks.length } };
  }
  for (const blocks of [main, page.blocks]) {
    const range = findSection(blocks, section);
    if (range) return { blocks, range };
  }
  const headings = main.flatMap((block) =>
    block.type === "heading" ? JSON.stringify(block.text) : [],
  );
  throw new WebfetchError(
    "section_not_found",
    `The page has no section "${section.slice(0, 60)}".`,
    {
      hint:
        headings.length > 0
          ? `Use a query, or one of: ${clip(headings.join(", "), 300)}`
          : "Use a query, or leave section out.",
    },
  );
}

function startOfFragment(page: Page, blocks: Block[], urls: string[]): number {
  const target = urls.map((url) => findFragment(page.blocks, url)).find(Boolean);
  if (!target) return 0;
  const following = new Set(page.blocks.slice(page.blocks.indexOf(target)));
  return Math.max(
    0,
    blocks.findIndex((block) => following.has(block)),
  );
}

function pageBody(
  page: Page,
  request: ReadRequest,
  budget: number,
  nextCall: NextCall,
): { passages: string[]; after: string[]; notes?: string[] } {
  const { url, section, offset } = request;
  const { blocks, range } = select(page, section);
  const document = toDocument(blocks);
  const { text, starts } = document;
  if (text === "") return { passages: [], after: [noteLine("The page has no text.")] };
  const first = section || offset ? range.from : startOfFragment(page, blocks, [url, page.url]);
  const lines = section ? undefined : linesAsked(document, url);
  const [start = 0, end = 0] = lines?.span ?? [starts[first], starts[range.to]];
  const notes = lines ? [lines.note] : [];
  const room = budget - (lines ? estimateTokens(noteLine(lines.note)) + 1 : 0);
  const from = Math.max(start, offset ?? 0);
  if (from >= end) {
    throw new WebfetchError(
      "invalid_argument",
      `offset ${offset} is past the end, which is at ${end}.`,
      {
        hint: "There is no more to read. Use a smaller offset, or a query.",
      },
    );
  }
  const whole = slice(document, from, end, room);
  if (whole.end === end) return { passages: [whole.text], after: [], notes };

  const nextLine = (at: number): string => {
    const [size, call] = [
      `[Next] ${end - at} of ${text.length} characters left:`,
      nextCall({ url, section, offset: at }),
    ];
    // The call is no use without its password, which is never shown.
    return withoutLogin(url) === url && estimateTokens(call) < room / 2
      ? `${size} ${escapeLabels(oneLine(call))}`
      : `${size} same call with offset=${at}`;
  };
  const headings = offset ? "" : outline(blocks.slice(range.from, range.to), room * OUTLINE_SHARE);
  const part = slice(
    document,
    from,
    end,
    room - estimateTokens(`${headings}\n\n${nextLine(whole.end)}`) - 2,
  );
  return { passages: [part.text], after: [headings, nextLine(part.end)], notes };
}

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
  const { url, query, section, offset, maxTokens, forceFresh } = request;
  const startedAt = Date.now();
  const reading = { ...call, forceFresh, sameCopy: Boolean(offset) };
  const rendered = await pipeline.read(url, reading);
  const plainUrl = query || section ? undefined : sourceAddress(url, rendered.blocks);
  const page = plainUrl ? await pipeline.read(plainUrl, reading) : rendered;
  const source = {
    url: page.url,
    title: oneLine(page.title),
    date: page.date ?? null,
    ...(page.status && { status: page.status }),
    ...(page.via && { via: page.via }),
  };
  const head = headOf(page, source, maxTokens);
  const room = maxTokens - estimateTokens(head) - 1;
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
    const { passages, after, notes } = pageBody(page, request, room, nextCall);
    return view(passages, after, { notes });
  }

  const { blocks, range } = select(page, section ?? WHOLE_PAGE);
  const within = { url: page.url, title: page.title, blocks: blocks.slice(range.from, range.to) };
  const options = { ...call, startedAt, maxTokens: room };
  const { passages, next, ...verdict }: PageResult = (await pipeline.searchPage?.(
    within,
    query,
    options,
  )) ?? {
    passages: await pipeline.passages(within, query, options),
    notes: [],
  };
  const notes = verdict.notes.map((note) => clip(note, room * NOTE_SHARE));
  // As with a cut page, the call would be no use without its password.
  if (next && withoutLogin(url) === url)
    return view(passages, [readOnLine(next, nextCall)], { ...verdict, notes, next });
  if (passages.length > 0) return view(passages, [], { ...verdict, notes });
  const note = noteLine("Nothing in the page matches. Try other words, or leave query out.");
  const left = room - estimateTokens([note, ...notes.map(noteLine)].join("\n"));
  return view([], [note, outline(mainBlocks(page), Math.min(400, left))], { ...verdict, notes });
}
