import type { Link } from "@webfetch/core";
import { decodeXML } from "entities";

const ROOT = /<(?:\w+:)?(urlset|sitemapindex)[\s>]/;
const LOCATION =
  /<(?!image:|video:)(?:\w+:)?loc>\s{0,200}(?:<!\[CDATA\[([^<>]{1,2000})\]\]>|([^<]{1,2000})<)/g;

/** The addresses in a sitemap, which in an index are those of more sitemaps. Nothing for other text. */
export function readSitemap(xml: string): { links: Link[]; isIndex: boolean } | undefined {
  const root = ROOT.exec(xml.slice(0, 4000))?.[1];
  if (!root) return undefined;
  const links = Array.from(xml.matchAll(LOCATION), ([, literal, escaped = ""]) => ({
    url: (literal ?? decodeXML(escaped)).trim(),
    text: "",
  }));
  return { links, isIndex: root === "sitemapindex" };
}
