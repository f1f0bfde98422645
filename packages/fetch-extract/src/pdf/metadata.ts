import type { Bookmark, Page } from "@webfetch/core";
import { oneLine } from "@webfetch/core/text";
import { isLarge } from "./chunks.js";
import type { LaidOutPage } from "./layout.js";
import type { LineJoiner } from "./line-joiner.js";
import type { PdfDocument } from "./pdfium.js";

/** What programs fill in when the author gave no title. */
const NO_TITLE =
  /^(untitled|microsoft \w+ - |\(anonymous\)|unspecified)|\.(docx?|html?|pdf|dvi|tex|indd|qxd|odt|pptx?)$/i;
const MAX_BOOKMARKS = 20_000;
const MAX_DEPTH = 6;

export function readMetadata({ pdfium, handle }: PdfDocument): Omit<Page, "url" | "blocks"> {
  const { api } = pdfium;
  const field = (key: string): string =>
    oneLine(
      pdfium.withCopy(key, (name) =>
        pdfium.string((...to) => api.FPDF_GetMetaText(handle, name, ...to)),
      ),
    );
  const optional = {
    author: field("Author"),
    date: /^(?:D:)?(\d{4})(0[1-9]|1[0-2])([0-3]\d)/.exec(field("CreationDate"))?.slice(1).join("-"),
    language: oneLine(pdfium.string((...to) => api.EPDFCatalog_GetLanguage(handle, ...to))),
  };
  return {
    title: NO_TITLE.test(field("Title")) ? "" : field("Title"),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)),
  };
}

/** What is set largest on a page, if anything is larger than the text. */
export function largestText({ regions, body }: LaidOutPage, { join }: LineJoiner): string {
  const [largest] = regions
    .flat()
    .map(({ lines }) => ({ line: lines[0], text: join(lines.map(({ text }) => text)) }))
    .filter(({ line, text }) => isLarge(line, body) && /\p{L}{2}/u.test(text) && text.length < 300)
    .sort((a, b) => b.line.size - a.line.size);
  return largest?.text ?? "";
}

/** The document's own outline, in order. */
export function readBookmarks({ pdfium, handle }: PdfDocument): Bookmark[] {
  const { api } = pdfium;
  const bookmarks: Bookmark[] = [];
  // A damaged outline may lead in a circle.
  const seen = new Set<number>();
  function readUnder(parent: number, level: number): void {
    let item = api.FPDFBookmark_GetFirstChild(handle, parent);
    for (; item && !seen.has(item) && seen.size < MAX_BOOKMARKS; ) {
      seen.add(item);
      const text = oneLine(pdfium.string((...to) => api.FPDFBookmark_GetTitle(item, ...to)));
      const target = api.FPDFBookmark_GetDest(handle, item);
      const pageNumber = target ? api.FPDFDest_GetDestPageIndex(handle, target) + 1 : 0;
      if (text && pageNumber > 0) bookmarks.push({ text, level, pageNumber });
      if (level < MAX_DEPTH) readUnder(item, level + 1);
      item = api.FPDFBookmark_GetNextSibling(handle, item);
    }
  }
  readUnder(0, 1);
  return bookmarks;
}
