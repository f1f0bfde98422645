import type { Format } from "@webfetch/core";
import { guardFormats } from "../plugins/guard-format.js";
import { ARCHIVES } from "./archives.js";
import { csv } from "./csv.js";
import { feed } from "./feed.js";
import type { FormatRow } from "./format-row.js";
import { html } from "./html.js";
import { markdown } from "./markdown.js";
import { notebook } from "./notebook.js";
import { pdf } from "./pdf.js";
import { plainText } from "./plain-text.js";

export const PAGE_TIMEOUT_MS = 8000;

/** Downloads, size limits, workers, folder searches and the command line all go by these rows. */
export const FORMATS: readonly FormatRow[] = [
  html,
  markdown,
  plainText,
  pdf,
  ...ARCHIVES,
  csv,
  feed,
  notebook,
];

/** The formats that are read without a plugin. */
export const BUILT_IN_FORMATS: readonly Pick<
  Format,
  "name" | "mediaTypes" | "extensions" | "maxBytes"
>[] = FORMATS;

/** The table with the caller's formats first. Throws `invalid_setting` for a malformed one. */
export function formatTable(
  added: readonly Format[] = [],
  timeoutMs = PAGE_TIMEOUT_MS,
): FormatRow[] {
  return [...guardFormats(added, timeoutMs), ...FORMATS];
}

export function acceptHeader(formats: readonly FormatRow[]): string {
  const wanted = formats
    .map(({ mediaTypes = [], quality = 0.8 }) => ({ mediaTypes, quality }))
    .sort((a, b) => b.quality - a.quality || (`${a.mediaTypes}` < `${b.mediaTypes}` ? -1 : 1))
    .flatMap(({ mediaTypes, quality }) =>
      mediaTypes.map((type) => (quality === 1 ? type : `${type};q=${quality}`)),
    );
  return [...wanted, "*/*;q=0.5"].join(", ");
}
