import type { Picture } from "@webfetch/core";
import type { ToolReply } from "../call-tool.js";
import { type SearchResultBlock, toSearchResultBlocks } from "./search-results.js";

type PictureBlock =
  | { type: "text"; text: string }
  | { type: "image"; source: { type: "base64"; media_type: Picture["mediaType"]; data: string } };

/**
 * A reply as the content of a Messages API `tool_result`: its text, with any picture. With
 * `citations`, passages come as `toSearchResultBlocks` gives them.
 */
export function toToolResult(
  reply: ToolReply,
  { citations = false }: { citations?: boolean } = {},
): string | SearchResultBlock[] | PictureBlock[] {
  const { text, image } = reply;
  if (!image) return citations ? toSearchResultBlocks(reply) : text;
  return [
    { type: "text", text },
    { type: "image", source: { type: "base64", media_type: image.mediaType, data: image.data } },
  ];
}
