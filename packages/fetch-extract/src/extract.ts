import { type Format, type Page, WebfetchError } from "@webfetch/core";
import { mainBlocks, toMarkdown, toText } from "@webfetch/core/page";
import { cleanText } from "./document/clean-text.js";
import { formatInput } from "./document/format-input.js";
import { obstacleError } from "./document/obstacle-error.js";
import { identify, inTime, readDocument } from "./document/read-document.js";
import type { Extractor } from "./formats/format-row.js";
import { markdown as markdownFormat } from "./formats/markdown.js";
import { formatTable } from "./formats/table.js";

export interface ExtractOptions {
  /** Where the document came from. Links are resolved against it, and its extension may tell the format. */
  url?: string;
  /** As in the HTTP header, with any charset. Without it the format is sniffed. */
  contentType?: string;
  extractor?: Extractor;
  /** Keeps menus, footers and the like in `markdown` and `text`. */
  wholePage?: boolean;
  /** More formats, tried before the built-in ones. */
  formats?: readonly Format[];
  /** How long one of `formats` may take. Defaults to 8,000. */
  pageTimeoutMs?: number;
  /** What an Office file or a book may unpack to. Defaults to 100 MB. */
  maxUnpackedBytes?: number;
}

export interface Extracted extends Page {
  /**
   * For a Markdown, JSON or plain-text document, its own text unchanged, hidden HTML included.
   * `Pipeline` writes Markdown anew from the blocks instead.
   */
  readonly markdown: string;
  /** No markup and no link targets. For CSV, a feed or a notebook, the file's own text. */
  readonly text: string;
}

function toInput(document: Uint8Array | ArrayBuffer | string): Uint8Array | string {
  if (typeof document === "string" || ArrayBuffer.isView(document)) return document;
  if (document instanceof ArrayBuffer) return new Uint8Array(document);
  throw new WebfetchError("invalid_argument", "The document is neither bytes nor a string.", {
    hint: "Pass a Uint8Array, a Buffer or a string.",
  });
}

/**
 * Reads a document on the calling thread, without touching the network. Rejects for a type that no
 * format reads, and for a bot check or an empty script shell unless `url` is a `file:` URL.
 */
export async function extract(
  document: Uint8Array | ArrayBuffer | string,
  options: ExtractOptions = {},
): Promise<Extracted> {
  const { url = "", contentType, extractor, wholePage, formats, pageTimeoutMs } = options;
  // `Headers.get` gives null for a missing header.
  const given = { url, contentType: contentType ?? undefined };
  const table = formatTable(formats, pageTimeoutMs);
  const { format, content, labels } = identify(toInput(document), given, table);
  const input = formatInput(content, labels);
  const { page, obstacle } = await inTime(format, new AbortController().signal, (signal) =>
    readDocument(format, input, { signal, extractor, maxUnpackedBytes: options.maxUnpackedBytes }),
  );
  if (obstacle && !/^file:/i.test(url)) throw obstacleError(obstacle, url);
  const blocks = wholePage ? page.blocks : mainBlocks(page);
  let markdown = format === markdownFormat ? cleanText(input.text()) : undefined;
  let text: string | undefined;
  return {
    ...page,
    get markdown() {
      markdown ??= toMarkdown(blocks);
      return markdown;
    },
    get text() {
      text ??= page.rawText ?? toText(blocks);
      return text;
    },
  };
}
