import { WebfetchError } from "@webfetch/core";
import type { NextCall } from "../next-call.js";
import type { ReadRequest } from "../read/request.js";
import { formatSearch } from "../search/format.js";
import type { CallOptions, SearchResult, ToolPipeline } from "../types.js";

/** Asks a site, and shows the result as that of a search. */
export async function viewSite(
  { url, query = "", section, offset, maxPages, maxTokens, forceFresh }: ReadRequest,
  pipeline: ToolPipeline,
  { nextCall, ...call }: CallOptions & { nextCall?: NextCall },
): Promise<{ text: string; result: SearchResult }> {
  if (section || offset) {
    const name = section ? "section" : "offset";
    throw new WebfetchError(
      "invalid_argument",
      `max_pages reads several pages, and ${name} a part of one.`,
      {
        hint: "Leave one of them out.",
      },
    );
  }
  if (!pipeline.askSite) {
    throw new WebfetchError("invalid_argument", "Links can't be followed from this document.", {
      hint: "Give a web address, or leave max_pages out.",
    });
  }
  const result = await pipeline.askSite(url, query, { ...call, maxPages, maxTokens, forceFresh });
  return { text: formatSearch(result, maxTokens, nextCall), result };
}
