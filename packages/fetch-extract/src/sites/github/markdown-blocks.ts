import type { Block } from "@webfetch/core";
import type { ApiContext } from "../api/api-handler.js";

/** The blocks of a comment or of release notes. */
export async function markdownBlocks(
  body: string,
  url: string,
  { extract }: ApiContext,
): Promise<Block[]> {
  // The empty line keeps a rule at the top from being read as front matter.
  return (await extract(`\n${body}`, { url, contentType: "text/markdown" })).blocks;
}
