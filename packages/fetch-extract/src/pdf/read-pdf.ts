import { type Page, WebfetchError } from "@webfetch/core";
import { getDocumentProxy } from "unpdf";
import { cleanText } from "../document/clean-text.js";
import { isLarge } from "./chunks.js";
import { outlineKey } from "./headings.js";
import { type Layout, layOut } from "./layout.js";
import { pdfBlocks } from "./pdf-blocks.js";
import { type PdfDocument, readSheet, type Sheet } from "./spans.js";

interface Bookmark {
  title: string;
  items: Bookmark[];
}

/** What programs fill in when the author gave no title. */
const NO_TITLE =
  /^(untitled|microsoft \w+ - |\(anonymous\)|unspecified)|\.(docx?|html?|pdf|dvi|tex|indd|qxd|odt|pptx?)$/i;

function unreadable(cause: unknown): WebfetchError {
  const isLocked = cause instanceof Error && cause.name === "PasswordException";
  const message = isLocked ? "The PDF is protected by a password." : "The PDF is damaged.";
  return new WebfetchError("unreadable", message, { hint: "Try another copy of it.", cause });
}

const titlesOf = (bookmarks: Bookmark[]): string[] =>
  bookmarks.flatMap(({ title, items }) => [title, ...titlesOf(items)]);

/** What is set largest on the first page, if anything is larger than the text. */
function largestText({ pages, body, join }: Layout): string {
  const [largest] = (pages[0]?.regions.flat() ?? [])
    .map(({ lines }) => ({ line: lines[0], text: join(lines.map(({ text }) => text)) }))
    .filter(({ line, text }) => isLarge(line, body) && /\p{L}{2}/u.test(text) && text.length < 300)
    .sort((a, b) => b.line.size - a.line.size);
  return largest?.text ?? "";
}

async function readMetadata(
  document: PdfDocument,
  layout: Layout,
): Promise<Omit<Page, "url" | "blocks">> {
  const { info } = await document.getMetadata();
  const field = (name: string): string => {
    const value = (info as Record<string, unknown>)[name];
    return typeof value === "string" ? cleanText(value).replace(/\s+/g, " ").trim() : "";
  };
  const optional = {
    author: field("Author"),
    date: /^(?:D:)?(\d{4})(0[1-9]|1[0-2])([0-3]\d)/.exec(field("CreationDate"))?.slice(1).join("-"),
    language: field("Language"),
  };
  return {
    title: (!NO_TITLE.test(field("Title")) && field("Title")) || largestText(layout),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)),
  };
}

/** One damaged page does not cost the others. */
async function readSheets(document: PdfDocument): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  let failure: unknown;
  for (let number = 1; number <= document.numPages; number++) {
    try {
      sheets.push(await readSheet(document, number));
    } catch (error) {
      failure = error;
    }
  }
  if (sheets.some(({ spans }) => spans.length > 0)) return sheets;
  if (failure) throw unreadable(failure);
  throw new WebfetchError("no_text_layer", "The PDF has no text layer; its pages are images.", {
    hint: "Find another copy, or run it through OCR first.",
  });
}

export async function readPdf(bytes: Uint8Array, url: string): Promise<Page> {
  // The parser takes over the buffer it is given, and at any other verbosity it prints to stdout.
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(
    (error) => {
      throw unreadable(error);
    },
  );
  try {
    const layout = layOut(await readSheets(document));
    const outline: Bookmark[] | null = await document.getOutline().catch(() => null);
    const blocks = pdfBlocks(layout, new Set(titlesOf(outline ?? []).map(outlineKey)));
    return { url, ...(await readMetadata(document, layout)), blocks };
  } finally {
    await document.loadingTask.destroy();
  }
}
