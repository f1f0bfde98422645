import type { Block } from "@webfetch/core";
import { mainBlocks, toMarkdown } from "@webfetch/core/page";
import { type HtmlOptions, htmlBlocks, readHtml } from "../src/html/read-html.js";

export const PAGE_URL = "https://example.org/guide/pumps.html";

export const blocksOf = (html: string): Block[] => htmlBlocks(html, { url: PAGE_URL });

export const markdownOf = (html: string): string => toMarkdown(blocksOf(html));

export async function mainMarkdownOf(html: string, options?: HtmlOptions): Promise<string> {
  const { page } = await readHtml(html, { url: PAGE_URL, ...options });
  return toMarkdown(mainBlocks(page));
}

export const PARAGRAPHS = [
  "A centrifugal pump moves water by spinning it outwards, so it has to be full before it starts. Run dry, even for a minute, the seal overheats and the impeller may warp beyond repair.",
  "To prime one, close the outlet valve, take out the filling plug, and pour in water until no more bubbles rise. On a long suction line this can take several buckets and some patience.",
  "If the pressure falls again within the hour, air is getting in. The usual culprits are the foot valve, a cracked elbow, or a threaded joint that was put together without tape.",
  "Before the first frost, drain the casing through the lower plug and leave both plugs out. Ice splits cast iron easily, and a split casing costs more than a new pump does.",
  "Bearings last about eight years in a dry shed, and half as long in a damp pit. A rising whine is the first sign of wear, well before any loss of flow can be measured.",
];

export const ARTICLE = `<h1>Priming a garden pump</h1>${PARAGRAPHS.map((text) => `<p>${text}</p>`).join("")}`;

export function linkList(...labels: string[]): string {
  return `<ul>${labels.map((label, at) => `<li><a href="/p${at}">${label}</a></li>`).join("")}</ul>`;
}

/** The content, between a site's menus and its footer. */
export function inSite(content: string, head = "<title>Priming a garden pump</title>"): string {
  return `<!doctype html><html lang="en"><head>${head}</head><body>
    <header><nav>${linkList("Home", "Shop", "Guides", "Forum", "About us", "Contact", "Sign in")}</nav></header>
    ${content}
    <footer>${linkList("Privacy policy", "Terms of use", "Careers", "Press")}
    <p>© 2024 Waterworks Ltd. All rights reserved.</p></footer></body></html>`;
}
