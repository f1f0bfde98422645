import type Anthropic from "@anthropic-ai/sdk";
import { blocksOf } from "../content.js";
import type { ResultContent } from "./result-content.js";

function searchResultsIn(
  blocks: Anthropic.ContentBlockParam[],
): Anthropic.SearchResultBlockParam[] {
  return blocks.flatMap((block) => {
    if (block.type === "search_result") return [block];
    if (block.type !== "tool_result" || !Array.isArray(block.content)) return [];
    return block.content.filter((inner) => inner.type === "search_result");
  });
}

function settledBy(request: Anthropic.MessageCreateParams): boolean | undefined {
  const [earlier] = searchResultsIn(blocksOf(request.messages));
  if (earlier) return earlier.citations?.enabled ?? false;
  if (request.tools?.some(({ type }) => type?.startsWith("web_search_"))) return true;
  return request.output_config?.format ? false : undefined;
}

/**
 * The API wants citations on for all search results of a request or for none. The function returned
 * brings each result in line with the request or, if that leaves it open, with the first result.
 */
export function citationAligner(
  request: Anthropic.MessageCreateParams,
): (content: ResultContent) => ResultContent {
  let enabled = settledBy(request);
  return (content) => {
    if (typeof content === "string") return content;
    return content.map((block) => {
      if (block.type !== "search_result") return block;
      const own = block.citations?.enabled ?? false;
      enabled ??= own;
      return own === enabled ? block : { ...block, citations: { enabled } };
    });
  };
}
