import { type FormatInput, type Portion, withDeadline } from "@webfetch/core";
import { withoutLogin } from "@webfetch/core/text";
import type { FormatRow, PictureJob, ReadContext, Reading } from "../formats/format-row.js";
import { html } from "../formats/html.js";
import { formatInput, type Labels } from "./format-input.js";
import { chooseTextFormat, formatByStart, isPlainlyHtml } from "./sniff-format.js";

/** A document whose format is known, and which is yet to be parsed. */
export interface RawDocument {
  format: FormatRow;
  content: Uint8Array | string;
  labels: Labels;
  /** Without it the document is read whole or not at all. */
  wanted?: { portion: Portion; clock: { deadline?: number } };
  picture?: PictureJob;
}

/** Throws `unsupported_type` for an image, an archive and the like, unless a format reads it. */
export function identify(
  given: Uint8Array | string,
  { url, contentType }: Labels,
  formats: readonly FormatRow[],
): RawDocument {
  const labels = { url: withoutLogin(url), contentType };
  const content = typeof given === "string" ? given.replace(/^\ufeff/, "") : given;
  const format = formatByStart(content, labels, formats);
  if (format) return { format, content, labels };
  const input = formatInput(content, labels);
  if (typeof content !== "string" && isPlainlyHtml(input)) return { format: html, content, labels };
  return { format: chooseTextFormat(input), content: input.text(), labels };
}

export async function readDocument(
  format: Pick<FormatRow, "read">,
  input: FormatInput,
  context: ReadContext,
): Promise<Reading> {
  const result = await format.read(input, context);
  return "page" in result ? result : { page: result };
}

/** Holds `work` to the format's own deadline, if it has one: indexing a folder has no other. */
export function inTime(
  { name, timeoutMs: ms }: FormatRow,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Reading>,
): Promise<Reading> {
  if (ms === undefined) return work(signal);
  const hint = "Try again, or raise WEBFETCH_PAGE_TIMEOUT_MS.";
  return withDeadline({ signal }, { ms, what: `The format ${name}`, hint }, (inner) =>
    work(inner.signal),
  );
}
