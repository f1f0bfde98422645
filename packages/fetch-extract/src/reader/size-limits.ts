import { WebfetchError } from "@webfetch/core";

const MEGABYTE = 1024 * 1024;

export interface SizeOptions {
  /** Of HTML or text, after decompression. Defaults to 20 MB. */
  maxTextBytes?: number;
  /** Defaults to 50 MB. */
  maxPdfBytes?: number;
}

export interface SizeLimit {
  bytes: number;
  /** The error for a document over the limit. */
  refusal(): WebfetchError;
}

export function sizeLimit(
  kind: "pdf" | "text",
  { maxTextBytes = 20 * MEGABYTE, maxPdfBytes = 50 * MEGABYTE }: SizeOptions,
): SizeLimit {
  const [bytes, what, setting] =
    kind === "pdf"
      ? [maxPdfBytes, "PDFs", "WEBFETCH_MAX_PDF_MB"]
      : [maxTextBytes, "text", "WEBFETCH_MAX_TEXT_MB"];
  const megabytes = Number((bytes / MEGABYTE).toPrecision(3));
  return {
    bytes,
    refusal: () =>
      new WebfetchError(
        "too_large",
        `The document is over the limit of ${megabytes} MB for ${what}.`,
        {
          hint: `Try another source, or raise ${setting}.`,
        },
      ),
  };
}
