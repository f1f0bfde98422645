import type { Block, Page } from "@webfetch/core";
import { draftBlocks } from "./blocks/draft-blocks.js";
import { withPaths } from "./blocks/paths.js";
import { jsonLdEntities } from "./json-ld.js";
import { readMetadata } from "./metadata.js";
import { refreshTarget } from "./refresh.js";
import { parseHtml } from "./tree/parse-html.js";

export interface HtmlOptions {
  url?: string;
  extractor?: "model" | "readability";
}

export interface HtmlResult {
  page: Page;
  /** Where a zero-second meta refresh leads. */
  refreshUrl?: string;
  /** Why the page is not the content that was asked for. */
  obstacle?: "blocked" | "needs_javascript";
}

export async function readHtml(html: string, { url }: HtmlOptions = {}): Promise<HtmlResult> {
  const parsed = parseHtml(html);
  const drafts = draftBlocks(parsed, url);
  for (const { block, element } of drafts) {
    let ancestor: typeof element | undefined = element;
    for (let level = 0; ancestor && level < 12; level++, ancestor = ancestor.parent) {
      if (/^(?:nav|footer|aside|dialog)$/.test(ancestor.name)) block.boilerplate = true;
    }
  }
  const metadata = readMetadata(parsed, jsonLdEntities(parsed.scripts), drafts);
  const refreshUrl = refreshTarget(parsed, url);
  return {
    page: { url: url ?? "", ...metadata, blocks: withPaths(drafts) },
    ...(refreshUrl && { refreshUrl }),
  };
}

/** The blocks of HTML that is all content, such as rendered Markdown: none is marked boilerplate. */
export function htmlBlocks(html: string, { url }: Pick<HtmlOptions, "url"> = {}): Block[] {
  return withPaths(draftBlocks(parseHtml(html), url));
}
