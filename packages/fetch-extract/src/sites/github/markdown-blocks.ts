import type { Block } from "@webfetch/core";
import type { ApiContext } from "../api/api-handler.js";

/** The blocks of a comment or of release notes. */
export async function markdownBlocks(
  body: string,
  url: string,
  { extract }: ApiContext,
): Promise<Block[]> {
  // The empty line keeps a rule at the top from being read as front matter.
  const { blocks } = await extract(`\n${body}`, { url, contentType: "text/markdown" });
  // The site gives these headings no anchors, and each release's would be the same as the next's.
  return blocks.map(({ anchors, ...block }) => block);
}
