import { type FormatInput, WebfetchError } from "@webfetch/core";
import { oldOfficeFile } from "../archive/errors.js";
import { isOldOfficeFile } from "../formats/archives.js";
import { csv, isMislabelledCsv } from "../formats/csv.js";
import type { FormatRow } from "../formats/format-row.js";
import { html } from "../formats/html.js";
import { markdown } from "../formats/markdown.js";
import { IMAGE_START } from "../formats/pictures.js";
import { plainText } from "../formats/plain-text.js";
import { asciiStart, fileName, formatInput, type Labels, mediaType } from "./format-input.js";

const SNIFF_LENGTH = 1024;
/** Any text is one of these, and their labels are often wrong, so the text itself has a say. */
const GENERAL_FORMATS = [html, markdown, plainText];

/** How files of each kind begin, in hexadecimal. */
const SIGNATURES: [name: string, start: RegExp][] = [
  ["a ZIP archive", /^504b0[357]0[468]/],
  ["an old binary Office or Windows file", /^d0cf11e0/],
  ["an AVIF image", /^00.{6}66747970617669/],
  ["a HEIC image", /^00.{6}66747970(686569|6d696631)/],
  // MP3, Ogg, WAVE and AVI, MP4, WebM
  [
    "audio or video",
    /^(4944330[2-4]|4f67675300|52494646.{8}(57415645|41564920)|00.{6}66747970|1a45dfa3)/,
  ],
  // gzip, bzip2, xz, 7-Zip, RAR, Zstandard
  ["a compressed archive", /^(1f8b08|425a683.314159|fd377a585a|377abcaf|526172211a|28b52ffd)/],
];

function unsupported(what: string, formats: readonly FormatRow[]): WebfetchError {
  const names = new Intl.ListFormat("en-GB").format(formats.map(({ name }) => name));
  return new WebfetchError("unsupported_type", `The document is ${what}, not text.`, {
    hint: `Only ${names} can be read. Try another source.`,
  });
}

function imageIsNotText(): WebfetchError {
  return new WebfetchError("unsupported_type", "The document is an image, not text.", {
    hint: "Give its address to fetch_url to see it.",
    isPicture: true,
  });
}

function isBinary(start: Uint8Array, contentType = ""): boolean {
  const hasUtf16Mark = /^(fffe|feff)/.test(Buffer.from(start).toString("hex", 0, 2));
  if (hasUtf16Mark || /utf-?16/i.test(contentType)) return false;
  let controls = 0;
  for (const byte of start) if (byte < 7 || (byte > 13 && byte < 27)) controls++;
  // Labelled text with a few stray control codes is still text.
  const tolerated = /^text\/|html|json|xml/.test(mediaType(contentType)) ? 8 : 2;
  return controls > tolerated && controls * 25 > start.length;
}

const hasType = (format: FormatRow, { mediaType: type }: FormatInput): boolean =>
  Boolean(format.mediaTypes?.includes(type) || format.otherMediaTypes?.test(type));

const hasName = (format: FormatRow, { url, extension }: FormatInput): boolean =>
  Boolean(format.extensions?.includes(extension) || format.otherNames?.test(fileName(url)));

function formatByLabels(start: FormatInput, formats: readonly FormatRow[]): FormatRow | undefined {
  const special = formats.filter((format) => !format.sniff && !GENERAL_FORMATS.includes(format));
  const byType = special.find((format) => hasType(format, start));
  // A page about a file often has the file's name, so its type outranks the extension.
  if (byType || hasType(html, start) || hasType(markdown, start)) return byType;
  return special.find((format) => hasName(format, start));
}

/**
 * The format that a document's start and labels show; nothing for HTML, Markdown and plain text,
 * which `chooseTextFormat` tells apart. Throws for a type that no format reads.
 */
export function formatByStart(
  content: Uint8Array | string,
  labels: Labels,
  formats: readonly FormatRow[],
): FormatRow | undefined {
  const isString = typeof content === "string";
  const head = isString ? content.slice(0, SNIFF_LENGTH) : content.subarray(0, SNIFF_LENGTH);
  const start = formatInput(head, labels);
  const sniffed = formats.find((format) => !(isString && format.isBinary) && format.sniff?.(start));
  if (sniffed) return sniffed;
  const labelled = formatByLabels(start, formats);
  if (isString) return labelled;
  const bytes = Buffer.from(start.bytes);
  if (isOldOfficeFile(start)) throw oldOfficeFile();
  const hex = bytes.toString("hex", 0, 18);
  if (IMAGE_START.test(hex)) throw imageIsNotText();
  const signature = SIGNATURES.find(([, pattern]) => pattern.test(hex));
  if (signature) throw unsupported(signature[0], formats);
  const imageType = /^image\/([\w.-]{1,24})/.exec(start.mediaType)?.[1];
  if (!labelled && imageType) throw unsupported(`an image of type ${imageType}`, formats);
  if (isBinary(bytes, labels.contentType)) throw unsupported("binary data", formats);
  return labelled;
}

const HTML_DOCUMENT = /<(!doctype\s+html|html|head|body)[\s>]/i;
const HTML_FRAGMENT =
  /^\s*<(!--|(a|article|b|blockquote|br|center|details|div|dl|figure|font|form|h[1-6]|header|img|link|main|meta|nav|ol|p|pre|script|section|span|style|table|title|ul)[\s/>])/i;
const MARKDOWN_HEADING = /(^|\n\r?\n)#{1,6} \S[^\n]*\n\r?\n/;
const MARKDOWN_BODY = /^(```|##+ |[-*] |\|.*\|\s*$)|\]\(|\*\*\w/m;

function sniffText(text: string): FormatRow {
  const start = text.slice(0, SNIFF_LENGTH * 16);
  const opensWithTag = /^\s*</.test(start);
  if (
    opensWithTag &&
    HTML_DOCUMENT.test(start) &&
    !/^\s*(<\?xml[^>]*>\s*)?<(rss|feed|\?php)/.test(start)
  ) {
    return html;
  }
  const isMarkdown = MARKDOWN_HEADING.test(start) && MARKDOWN_BODY.test(start);
  if (HTML_FRAGMENT.test(start)) return isMarkdown && !/<pre/i.test(start) ? markdown : html;
  if (isMarkdown) return markdown;
  // A server's warning or other litter may come before the document.
  return /<html[\s>]/i.test(start) && /<\/html>\s*$/i.test(text.slice(-64)) ? html : plainText;
}

/** Most pages are known without being decoded, which is then left to the thread that parses them. */
export const isPlainlyHtml = (input: FormatInput): boolean =>
  hasType(html, input) && /^\s*<[a-z!]/i.test(asciiStart(input.bytes));

/** By the content type where it says something, then the name's extension, then the text. */
export function chooseTextFormat(input: FormatInput): FormatRow {
  const text = input.text();
  if (isMislabelledCsv(input)) return csv;
  if (hasType(html, input)) {
    const isJson = /^\s*(\[\s*)?\{\s*"/.test(text.slice(0, SNIFF_LENGTH));
    return isJson && /[}\]]\s*$/.test(text.slice(-64)) ? plainText : html;
  }
  if (hasType(markdown, input)) return markdown;
  if (input.mediaType === "text/plain") return hasName(markdown, input) ? markdown : plainText;
  if (input.mediaType.endsWith("xml")) return sniffText(text) === html ? html : plainText;
  if (hasType(plainText, input)) return plainText;
  return GENERAL_FORMATS.find((format) => hasName(format, input)) ?? sniffText(text);
}
