import { cleanText } from "../document/clean-text.js";
import { asciiStart } from "../document/format-input.js";
import { textBlocks } from "../document/text-blocks.js";
import type { FormatRow } from "./format-row.js";

/** What may come before the root element. */
const PROLOG = /<\?[^>]*>|<!--.*?(-->|$)|<!DOCTYPE[^[>]*(\[[^\]]*\])?\s*>/gis;
const ROOT =
  /^\s*<(rss[\s>]|(\w+:)?feed(>|\s[^>]*atom)|rdf:RDF\s[^>]*(purl\.org\/rss|netscape\.com\/rdf))/i;

const opening = (bytes: Uint8Array): string => asciiStart(bytes).replace(PROLOG, "");

export const feed: FormatRow = {
  name: "feed",
  extensions: ["rss", "atom", "xml"],
  sniff({ bytes, mediaType, extension }) {
    const start = opening(bytes);
    if (ROOT.test(start)) return true;
    // A long comment or list of namespaces may fill all that can be seen.
    const isLabelled = /(rss|atom)\+xml$/.test(mediaType) || /^(rss|atom)$/.test(extension);
    return isLabelled && bytes.length > 0 && /^\s*(<(rdf:RDF|feed)\b|$)/.test(start);
  },
  isOwnFile: (start) => ROOT.test(opening(start)),
  async read({ text, url }) {
    const { readFeed } = await import("../feed/read-feed.js");
    const rawText = cleanText(text());
    const page = readFeed(rawText, url);
    return page ? { ...page, rawText } : { url, title: "", blocks: textBlocks(rawText) };
  },
  isQuick: ({ text }) => text().length <= 400_000,
};
