import { formatInput, type Labels } from "./document/format-input.js";
import { readDocument } from "./document/read-document.js";
import type { Extractor, FormatRow, Reading } from "./formats/format-row.js";
import { FORMATS } from "./formats/table.js";

/** Plain data, so that any thread can take it. */
export interface ParseJob {
  /** Of a built-in format. */
  name: string;
  content: Uint8Array | string;
  labels: Labels;
  extractor?: Extractor;
}

/** Parses a document of ordinary size. Nothing for one that needs a thread of its own. */
export async function parseJob(job: ParseJob): Promise<Reading | undefined> {
  const format = FORMATS.find(({ name }) => name === job.name) as FormatRow;
  const input = formatInput(job.content, job.labels);
  // Such work is short, and is never stopped halfway.
  const context = { signal: new AbortController().signal, extractor: job.extractor };
  return format.isQuick?.(input, context)
    ? readDocument(format, input, context)
    : format.skim?.(input, context);
}
