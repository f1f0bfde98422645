import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { HttpResponse, Link, Page } from "@webfetch/core";
import { decodeText } from "../document/decode-text.js";
import { PARSED_CHARACTERS } from "../reader/robots.js";
import { readSitemap } from "./sitemap.js";
import { readInventory } from "./sphinx-inventory.js";
import { readSearchIndex } from "./sphinx-search-index.js";

type Content = Pick<Page, "title" | "blocks">;

/** The titles of the maps that lead to more maps. */
export const TITLES = { sitemapIndex: "Sitemap index", inventory: "Sphinx inventory" };
export const NOTHING: Content = { title: "", blocks: [] };
export const MAX_BYTES = 10 * 1024 * 1024;
const MAX_LINKS = 50_000;

function listOf(links: Link[], title = ""): Content {
  return { title, blocks: [{ type: "raw", text: "", path: [], links: links.slice(0, MAX_LINKS) }] };
}

/** What robots.txt or a map holds, by the file name that was asked for. Rejects if it is damaged. */
export async function siteFileContent(
  name: string,
  { body, url, headers }: Pick<HttpResponse, "body" | "url" | "headers">,
): Promise<Content> {
  const isGzip = body[0] === 0x1f && body[1] === 0x8b;
  const bytes = isGzip
    ? await promisify(gunzip)(body, { maxOutputLength: MAX_BYTES })
    : Buffer.from(body);
  if (name === "searchindex.js") return { title: "", blocks: readSearchIndex(`${bytes}`, url) };
  const inventory = await readInventory(bytes, url, MAX_BYTES);
  if (inventory) return listOf(inventory, TITLES.inventory);
  const text = decodeText(bytes, headers["content-type"]);
  const start = text.slice(0, PARSED_CHARACTERS);
  if (name === "robots.txt") return { title: "", blocks: [{ type: "raw", text: start, path: [] }] };
  const sitemap = readSitemap(text);
  if (sitemap) return listOf(sitemap.links, sitemap.isIndex ? TITLES.sitemapIndex : "");
  // Many sites answer any address with a page.
  if (name !== "llms.txt" || /^\s*<(?:!doctype|html)/i.test(start)) return NOTHING;
  const { readMarkdown } = await import("../markdown/read-markdown.js");
  return readMarkdown(start, url);
}
