import { type HtmlOptions, type HtmlResult, readHtml } from "../html/read-html.js";
import { cleanText } from "./clean-text.js";
import { decodeText } from "./decode-text.js";
import { chooseFormat, type Labels, sniffBytes, type TextFormat } from "./sniff-format.js";
import { textBlocks } from "./text-blocks.js";

export type Extractor = NonNullable<HtmlOptions["extractor"]>;

/** A document whose format is known. It is plain data, so that it can be sent to a worker. */
export type Source = { url: string; extractor?: Extractor } & (
  | { format: "pdf"; bytes: Uint8Array }
  | { format: TextFormat; text: string }
);

/** Only HTML can refresh or be an obstacle; other formats give just the page. */
export type Reading = HtmlResult;

/** Throws `unsupported_type` for an image, an archive and the like. */
export function identify(
  input: Uint8Array | string,
  labels: Labels,
  extractor?: Extractor,
): Source {
  const { url, contentType } = labels;
  const isString = typeof input === "string";
  if (!isString && sniffBytes(input, contentType) === "pdf") {
    return { url, format: "pdf", bytes: input };
  }
  const text = isString ? input.replace(/^\ufeff/, "") : decodeText(input, contentType);
  return { url, extractor, format: chooseFormat(text, labels), text };
}

/** The parsers for PDF and Markdown load on first use. */
export async function readDocument(source: Source): Promise<Reading> {
  const { url, extractor } = source;
  switch (source.format) {
    case "html":
      return readHtml(source.text, { url, extractor });
    case "text":
      return { page: { url, title: "", blocks: textBlocks(cleanText(source.text)) } };
    case "markdown": {
      const { readMarkdown } = await import("../markdown/read-markdown.js");
      return { page: readMarkdown(cleanText(source.text), url) };
    }
    case "pdf": {
      const { readPdf } = await import("../pdf/read-pdf.js");
      return { page: await readPdf(source.bytes, url) };
    }
  }
}
