import { oneLine } from "@webfetch/core/text";
import { type ToolReply, textOf } from "../call-tool.js";
import { escapeLabels, sourceTitle, statusLine } from "../labels.js";
import { readOnLine } from "../next-call.js";

interface TextBlock {
  type: "text";
  text: string;
}

export interface SearchResultBlock {
  type: "search_result";
  source: string;
  title: string;
  content: TextBlock[];
  citations: { enabled: true };
}

/** Large enough that no title or matched query is cut shorter than usual. */
const LABEL_BUDGET = 800;

const textBlock = (text: string): TextBlock => ({ type: "text", text });

/**
 * A reply as the content of a Messages API `tool_result` that Claude can cite: a block for each
 * source, and in it one for each passage. A failure, or a reply with no passage, stays plain text.
 */
export function toSearchResultBlocks(reply: ToolReply): string | SearchResultBlock[] {
  const { result } = reply;
  const blocks = (result?.sources ?? [])
    .map(
      (source): SearchResultBlock => ({
        type: "search_result",
        source: oneLine(source.url),
        title: sourceTitle(source, LABEL_BUDGET) || oneLine(source.url),
        content: source.passages
          .map(escapeLabels)
          .filter((passage) => passage.trim())
          .map(textBlock),
        citations: { enabled: true },
      }),
    )
    .filter(({ content }) => content.length > 0);
  const last = blocks.at(-1);
  if (!result || !last) return textOf(reply);
  // The API allows no other block beside search results, so what we have to say goes inside one.
  const next = result.next && readOnLine(result.next);
  const lines = new Set([
    statusLine(result, LABEL_BUDGET),
    ...result.notes,
    ...(next ? [next] : []),
  ]);
  last.content.push(textBlock([...lines].join("\n")));
  return blocks;
}
