import type { Block, Page } from "@webfetch/core";

/** Pages are named by their place in `docnames`. */
interface SearchIndex {
  docnames: string[];
  titles: string[];
  terms: Record<string, number | number[]>;
  titleterms: Record<string, number | number[]>;
  /** Since Sphinx 5.2. */
  alltitles?: Record<string, [page: number, anchor: string | null][]>;
}

/**
 * The `searchindex.js` at `url`, as a block for each page with its stemmed words, and one with the
 * links to all sections. Addresses lack their ending. Throws for anything else, old formats included.
 */
export function readSearchIndex(script: string, url: string): Block[] {
  const index: SearchIndex = JSON.parse(
    script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1),
  );
  const folder = new URL(".", url).href;
  const pages = index.docnames.map((name) => ({ url: folder + name, words: [] as string[] }));
  for (const [word, places] of [index.terms, index.titleterms].flatMap(Object.entries)) {
    for (const place of [places].flat()) pages[place]?.words.push(word);
  }
  const sections = Object.entries(index.alltitles ?? {}).flatMap(([text, places]) =>
    places.map(([place, anchor]) => ({ url: `${pages[place]?.url}#${anchor ?? ""}`, text })),
  );
  const blocks = pages.map(({ url, words }, place): Block => {
    const links = [{ url, text: `${index.titles[place]}`.replace(/<[^<>]*>/g, "") }];
    return { type: "raw", text: words.join(" "), path: [], links };
  });
  return [...blocks, { type: "raw", text: "", path: [], links: sections }];
}

/** A build serves its pages as `name.html` or as `name/`, and only its inventory tells which. */
export function withEndingsOf(inventory: Page, index: Page): Page {
  const hasFiles = inventory.blocks[0]?.links?.some(({ url }) => /\.html(?:#|$)/.test(url));
  const ended = (url: string): string =>
    hasFiles ? url.replace(/#|$/, ".html$&") : url.replace(/(?:\/index)?(#|$)/, "/$1");
  const blocks = index.blocks.map((block) => ({
    ...block,
    links: block.links?.map(({ url, text }) => ({ url: ended(url), text })),
  }));
  return { ...index, blocks };
}
