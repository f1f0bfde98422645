import { isMainThread } from "node:worker_threads";
import { readHtml, readShownHtml } from "../html/read-html.js";
import { markupLength } from "../html/tree/tokenize.js";
import type { FormatRow } from "./format-row.js";

const QUICK_LENGTH = 1_500_000;
/** Longer HTML is mostly scripts, styles and drawings, which are skipped unread. */
const MAX_SKIMMED_LENGTH = 6_000_000;
/** A warm thread holds up nobody, and is done before a new one has compiled the parser. */
const MAX_SKIMMED_MARKUP = isMainThread ? QUICK_LENGTH : 3_000_000;

export const html: FormatRow = {
  name: "HTML",
  mediaTypes: ["text/html", "application/xhtml+xml"],
  quality: 0.9,
  extensions: ["html", "htm", "xhtml", "xhtm"],
  otherNames: /\.(shtml?|xht)$/i,
  read: ({ text, url }, { extractor }) => readHtml(text(), { url, extractor }),
  isQuick: ({ text }, { extractor }) =>
    extractor !== "readability" && text().length <= QUICK_LENGTH,
  async skim({ text, url }, { extractor }) {
    const isSparse =
      extractor !== "readability" &&
      text().length <= MAX_SKIMMED_LENGTH &&
      markupLength(text()) <= MAX_SKIMMED_MARKUP;
    return isSparse ? readShownHtml(text(), { url }) : undefined;
  },
};
