import { WebfetchError } from "@webfetch/core";

export type TextFormat = "html" | "markdown" | "text";

export interface Labels {
  url: string;
  contentType?: string;
}

const SNIFF_LENGTH = 1024;

/** How files of each kind begin, in hexadecimal. */
const SIGNATURES: [name: string, start: RegExp][] = [
  ["a ZIP archive or an Office document", /^504b0[357]0[468]/],
  ["an Office document", /^d0cf11e0/],
  // PNG, JPEG, GIF, WebP, TIFF, AVIF and HEIC
  [
    "an image",
    /^(89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250|49492a00|4d4d002a|00.{6}66747970(617669|686569))/,
  ],
  // MP3, Ogg, WAVE and AVI, MP4, WebM
  [
    "audio or video",
    /^(4944330[2-4]|4f67675300|52494646.{8}(57415645|41564920)|00.{6}66747970|1a45dfa3)/,
  ],
  // gzip, bzip2, xz, 7-Zip, RAR, Zstandard
  ["a compressed archive", /^(1f8b08|425a683.314159|fd377a585a|377abcaf|526172211a|28b52ffd)/],
];

const mediaType = (contentType = ""): string =>
  contentType.split(/[;,]/, 1)[0]?.trim().toLowerCase() ?? "";

function unsupported(what: string): WebfetchError {
  return new WebfetchError("unsupported_type", `The document is ${what}, not text.`, {
    hint: "Only HTML, Markdown, plain text and PDF can be read. Try another source.",
  });
}

function isBinary(start: Uint8Array, contentType = ""): boolean {
  const hasUtf16Mark = /^(fffe|feff)/.test(Buffer.from(start).toString("hex", 0, 2));
  if (hasUtf16Mark || /utf-?16/i.test(contentType)) return false;
  const isControl = (byte: number): boolean => byte < 7 || (byte > 13 && byte < 27);
  const controls = start.filter(isControl).length;
  // Labelled text with a few stray control codes is still text.
  const tolerated = /^text\/|html|json|xml/.test(mediaType(contentType)) ? 8 : 2;
  return controls > tolerated && controls * 25 > start.length;
}

/** Judges by the first bytes, whatever the label says. Throws for a type that holds no text. */
export function sniffBytes(bytes: Uint8Array, contentType?: string): "pdf" | "text" {
  const start = Buffer.from(bytes.subarray(0, SNIFF_LENGTH));
  const type = mediaType(contentType);
  const pdfMark = type === "application/pdf" ? /%PDF-\d/ : /^(\xef\xbb\xbf)?\s*%PDF-\d/;
  if (pdfMark.test(start.toString("latin1"))) return "pdf";
  const signature = SIGNATURES.find(([, pattern]) => pattern.test(start.toString("hex", 0, 16)));
  if (signature) throw unsupported(signature[0]);
  if (type.startsWith("image/")) throw unsupported("an image");
  if (isBinary(start, contentType)) throw unsupported("binary data");
  return "text";
}

const HTML_DOCUMENT = /<(!doctype\s+html|html|head|body)[\s>]/i;
const HTML_FRAGMENT =
  /^\s*<(!--|(a|article|b|blockquote|br|center|details|div|dl|figure|font|form|h[1-6]|header|img|link|main|meta|nav|ol|p|pre|script|section|span|style|table|title|ul)[\s/>])/i;
const MARKDOWN_HEADING = /(^|\n\r?\n)#{1,6} \S[^\n]*\n\r?\n/;
const MARKDOWN_BODY = /^(```|##+ |[-*] |\|.*\|\s*$)|\]\(|\*\*\w/m;

function sniffText(text: string): TextFormat {
  const start = text.slice(0, SNIFF_LENGTH * 16);
  const opensWithTag = /^\s*</.test(start);
  if (
    opensWithTag &&
    HTML_DOCUMENT.test(start) &&
    !/^\s*(<\?xml[^>]*>\s*)?<(rss|feed|\?php)/.test(start)
  ) {
    return "html";
  }
  const isMarkdown = MARKDOWN_HEADING.test(start) && MARKDOWN_BODY.test(start);
  if (HTML_FRAGMENT.test(start)) return isMarkdown && !/<pre/i.test(start) ? "markdown" : "html";
  if (isMarkdown) return "markdown";
  // A server's warning or other litter may come before the document.
  return /<html[\s>]/i.test(start) && /<\/html>\s*$/i.test(text.slice(-64)) ? "html" : "text";
}

function formatByName(url: string): TextFormat | undefined {
  const name = url.split(/[?#]/, 1)[0] ?? "";
  if (/^\w+:\/\/[^/]*$/.test(name)) return undefined;
  if (/\.([xs]?html?|xht)$/i.test(name)) return "html";
  if (/(\.(md|mdx|markdown|mdown|mkd)|\/llms(-full)?\.txt)$/i.test(name)) return "markdown";
  const isText =
    /\.(te?xt|rst|adoc|log|[ct]sv|json\w?|ya?ml|toml|ini|conf|[cm]?[jt]sx?|vue|svelte|py|rb|r|pl|sh|go|rs|java|[ch](pp)?|cs|css|sql|tex)$/i;
  return isText.test(name) ? "text" : undefined;
}

/** By the content type where it says something, then the name's extension, then the text. */
export function chooseFormat(text: string, { url, contentType }: Labels): TextFormat {
  const type = mediaType(contentType);
  if (type === "text/html" || type === "application/xhtml+xml") {
    const isJson = /^\s*(\[\s*)?\{\s*"/.test(text.slice(0, SNIFF_LENGTH));
    return isJson && /[}\]]\s*$/.test(text.slice(-64)) ? "text" : "html";
  }
  if (/^text\/(x-(web-)?)?(markdown|mdx)$/.test(type)) return "markdown";
  if (type === "text/plain") return formatByName(url) === "markdown" ? "markdown" : "text";
  if (type.endsWith("xml")) return sniffText(text) === "html" ? "html" : "text";
  if (/^text\/|json|script|yaml|toml/.test(type)) return "text";
  return formatByName(url) ?? sniffText(text);
}
