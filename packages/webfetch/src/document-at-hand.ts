import { WebfetchError } from "@webfetch/core";

export interface DocumentOrigin {
  /** Where the document came from. Its extension tells the format, and links resolve against it. */
  url: string;
  contentType?: string;
}

/** The arguments of `extract`, checked, with the document as bytes. */
export function documentAtHand(
  document: unknown,
  origin: Partial<DocumentOrigin> | undefined,
): DocumentOrigin & { bytes: Uint8Array } {
  const { url, contentType } = origin ?? {};
  // A byte order mark outranks a declared charset, which is stale once the text has been decoded.
  const bytes =
    typeof document === "string" ? Buffer.from(document.replace(/^\uFEFF?/, "\uFEFF")) : document;
  if (typeof url === "string" && bytes instanceof Uint8Array) return { bytes, url, contentType };
  throw new WebfetchError("invalid_argument", "extract needs a document and its url.", {
    hint: "Call extract(bytesOrText, { url }).",
  });
}
