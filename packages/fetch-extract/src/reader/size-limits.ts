import type { Labels } from "../document/format-input.js";
import { limitOf, MEGABYTE, type SizeLimit } from "../document/size-limit.js";
import { formatByStart } from "../document/sniff-format.js";
import type { FormatRow } from "../formats/format-row.js";

export interface SizeOptions {
  /** Of HTML or text, after decompression. Defaults to 20 MB. */
  maxTextBytes?: number;
  /** Defaults to 50 MB. */
  maxPdfBytes?: number;
  /** Defaults to 30 MB. */
  maxImageBytes?: number;
  /** Of an Office file or a book as it is sent. Defaults to 50 MB. */
  maxArchiveBytes?: number;
  /** What such a file may unpack to, pictures aside. Defaults to 100 MB. */
  maxUnpackedBytes?: number;
}

export function textLimit({ maxTextBytes = 20 * MEGABYTE }: SizeOptions): SizeLimit {
  return limitOf(maxTextBytes, "text", "WEBFETCH_MAX_TEXT_MB");
}

function formatLimit(format: FormatRow | undefined, options: SizeOptions): SizeLimit {
  if (format?.maxBytes === undefined) return textLimit(options);
  const { name, maxBytes, sizeSetting } = format;
  if (!sizeSetting) return limitOf(maxBytes, name, "the format's maxBytes");
  const { option, plural, variable } = sizeSetting;
  return limitOf(options[option] ?? maxBytes, plural, variable);
}

/** The limit for a document that begins so. Throws `unsupported_type` if no format reads it. */
export function limitByStart(
  start: Uint8Array | string,
  labels: Labels,
  formats: readonly FormatRow[],
  options: SizeOptions,
): SizeLimit {
  return formatLimit(formatByStart(start, labels, formats), options);
}

/** With only the headers in: the highest limit of the formats that the document may yet be. */
export function limitByType(
  contentType: string | undefined,
  formats: readonly FormatRow[],
  options: SizeOptions,
): SizeLimit {
  const isText = /^text\/|html|json/i.test(contentType ?? "");
  return formats
    .filter((format) => !(isText && format.isBinary))
    .map((format) => formatLimit(format, options))
    .reduce((highest, limit) => (limit.bytes >= highest.bytes ? limit : highest));
}
