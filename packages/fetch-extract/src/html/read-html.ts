import type { Block, Page } from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import type { Draft } from "./blocks/draft.js";
import { draftBlocks } from "./blocks/draft-blocks.js";
import { isFrame } from "./blocks/frames.js";
import { withPaths } from "./blocks/paths.js";
import type { VisibilityOptions } from "./blocks/visibility.js";
import { type HtmlDocument, readDocument } from "./document.js";
import { jsonLdContent, pageDataContent } from "./embedded-content.js";
import { findHiddenArticle, reveal } from "./hidden-article.js";
import { readMetadata } from "./metadata.js";
import type { ContentModel } from "./model/content-model.js";
import { chooseMainContent } from "./model/main-content.js";
import { shippedModel } from "./model/shipped-model.js";
import { findObstacle, type Obstacle } from "./obstacle.js";
import { markPosts } from "./posts/mark-posts.js";
import { chooseByReadability } from "./readability.js";
import { refreshTarget } from "./refresh.js";
import { parseHtml } from "./tree/parse-html.js";

export interface HtmlOptions {
  url?: string;
  extractor?: "model" | "readability";
  /** In place of the shipped model, for cross-validation. */
  model?: ContentModel;
}

export interface HtmlResult {
  page: Page;
  /** Where a zero-second meta refresh or a lone frame leads. */
  refreshUrl?: string;
  /** Why the page is not the content that was asked for. */
  obstacle?: Obstacle;
}

/** Main content shorter than this is almost nothing. */
const THIN_LENGTH = 200;
/** Readability takes about a second for this many elements, too long to spend on a hunch. */
const MAX_SECOND_OPINION_ELEMENTS = 5000;

function lengthOf(drafts: Iterable<Draft>, enough = Number.POSITIVE_INFINITY): number {
  let length = 0;
  for (const { block } of drafts) {
    length += blockText(block).length;
    if (length >= enough) break;
  }
  return length;
}

function isAllLinks({ block, counts }: Draft): boolean {
  return counts.linked + counts.button >= 0.9 * blockText(block).length;
}

function deservesSecondOpinion({ drafts, parsed }: HtmlDocument, main: Set<Draft>): boolean {
  if (lengthOf(main, THIN_LENGTH) >= THIN_LENGTH) return false;
  const prose = drafts.filter(
    (draft) => !draft.isInDialog && lengthOf([draft]) - draft.counts.linked > 100,
  );
  return parsed.root.end <= MAX_SECOND_OPINION_ELEMENTS && lengthOf(prose) > 5 * THIN_LENGTH;
}

async function mainDrafts(document: HtmlDocument, options: HtmlOptions): Promise<Set<Draft>> {
  if (options.extractor === "readability") {
    const article = await chooseByReadability(document);
    return article.size > 0 ? article : new Set(document.drafts);
  }
  const main = chooseMainContent(document, options.model ?? (await shippedModel()));
  if (deservesSecondOpinion(document, main)) {
    for (const draft of await chooseByReadability(document)) main.add(draft);
  }
  return main.size > 0 ? main : new Set(document.drafts);
}

/** What a page that shows little or nothing carries in its scripts. */
function embeddedBlocks(
  document: HtmlDocument,
  shown: number,
  isShell: boolean,
  url?: string,
): Block[] {
  const html =
    jsonLdContent(document.entities) ??
    (isShell ? pageDataContent(document.parsed.scripts) : undefined);
  if (!html) return [];
  const parsed = parseHtml(html);
  const drafts = draftBlocks(parsed, url);
  markPosts({ ...document, parsed, drafts }, new Set(drafts), url);
  return isShell || lengthOf(drafts) > 2 * shown ? withPaths(drafts) : [];
}

/** A document once its main content is chosen. */
interface Judged {
  document: HtmlDocument;
  found: Obstacle | undefined;
  main: Set<Draft>;
  shown: number;
  /** It shows so little that its scripts are worth reading. */
  mayEmbed: boolean;
}

async function judge(html: string, options: HtmlOptions): Promise<Judged> {
  const document = readDocument(html, options.url);
  let found = findObstacle(document);
  const article = found === "blocked" ? undefined : findHiddenArticle(document);
  if (article) {
    reveal(article);
    document.drafts = draftBlocks(document.parsed, options.url);
    found = findObstacle(document);
  }
  const main = found ? new Set(document.drafts) : await mainDrafts(document, options);
  // The model has learned that what stands in an overlay is no content.
  for (const draft of article ? document.drafts : []) {
    if (article?.contains(draft.element) && !isAllLinks(draft)) main.add(draft);
  }
  if (!found) markPosts(document, main, options.url);
  const shown = found ? 0 : lengthOf(main, 2 * THIN_LENGTH);
  // On a page that says so little, a frame is likely what the reader came for.
  if (shown < 2 * THIN_LENGTH) for (const draft of document.drafts.filter(isFrame)) main.add(draft);
  return { document, found, main, shown, mayEmbed: found !== "blocked" && shown < 2 * THIN_LENGTH };
}

function conclude({ document, found, main, shown, mayEmbed }: Judged, url?: string): HtmlResult {
  const { parsed, drafts, entities } = document;
  const embedded = mayEmbed ? embeddedBlocks(document, shown, found !== undefined, url) : [];
  const isReplaced = found && embedded.length > 0;
  for (const draft of drafts) if (isReplaced || !main.has(draft)) draft.block.boilerplate = true;
  const metadata = readMetadata(parsed, entities, drafts);
  const refreshUrl = refreshTarget(document, url, found === "blocked");
  return {
    page: { url: url ?? "", ...metadata, blocks: withPaths(drafts).concat(embedded) },
    ...(refreshUrl && { refreshUrl }),
    ...(found && !isReplaced && { obstacle: found }),
  };
}

export async function readHtml(html: string, options: HtmlOptions = {}): Promise<HtmlResult> {
  return conclude(await judge(html, options), options.url);
}

/** The same, but nothing for a page whose scripts would have to be read, which can take long. */
export async function readShownHtml(
  html: string,
  options: HtmlOptions,
): Promise<HtmlResult | undefined> {
  const judged = await judge(html, options);
  return judged.mayEmbed ? undefined : conclude(judged, options.url);
}

/** The blocks of HTML that is all content, such as rendered Markdown: none is marked boilerplate. */
export function htmlBlocks(
  html: string,
  options: Pick<HtmlOptions, "url"> & VisibilityOptions = {},
): Block[] {
  return withPaths(draftBlocks(parseHtml(html), options.url, options));
}
