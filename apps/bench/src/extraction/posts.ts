import type { Post } from "@webfetch/core";
import { markdownTable } from "../report.js";
import { readHtml } from "./internals.js";
import { bytesOf, type LabelledPage } from "./labelled-pages.js";

const COLUMNS: Record<string, (post: Post) => boolean> = {
  posts: () => true,
  "an opening post": ({ number }) => number === 1,
  authors: ({ author }) => author !== undefined,
  dates: ({ date }) => date !== undefined,
  scores: ({ score }) => score !== undefined,
  "an accepted answer": ({ accepted }) => accepted === true,
};

/** How many pages of each type get each mark. WCXB does not say which marks are right. */
export async function postsTable(pages: LabelledPage[]): Promise<string> {
  const found: { type: string; posts: Post[] }[] = [];
  for (const page of pages) {
    const { blocks } = (await readHtml(bytesOf(page).toString(), { url: page.url })).page;
    found.push({ type: page.type, posts: blocks.flatMap(({ post }) => post ?? []) });
  }
  const rows = [...new Set(pages.map(({ type }) => type))].sort().map((type) => {
    const ofType = found.filter((page) => page.type === type);
    const counts = Object.values(COLUMNS).map(
      (has) => ofType.filter(({ posts }) => posts.some(has)).length,
    );
    return [type, ...[ofType.length, ...counts].map(String)];
  });
  return markdownTable(
    ["Type", "pages", ...Object.keys(COLUMNS).map((mark) => `with ${mark}`)],
    rows,
  );
}
