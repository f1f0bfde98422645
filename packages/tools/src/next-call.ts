import type { ReadOn } from "@webfetch/core";
import { oneLine } from "@webfetch/core/text";
import { escapeLabels } from "./labels.js";

/** Writes the call that reads on: from where a reply was cut, or with `offset` 0, a section from its start. */
export type NextCall = (next: {
  url: string;
  section?: string;
  offset: number;
  query?: string;
  /** For the call that asks a site. */
  maxPages?: number;
  image?: boolean;
}) => string;

export const nextToolCall: NextCall = ({ url, section, offset, query, maxPages, image }) =>
  [
    `fetch_url url=${JSON.stringify(url)}`,
    ...(section ? [`section=${JSON.stringify(section)}`] : []),
    ...(offset > 0 ? [`offset=${offset}`] : []),
    ...(query ? [`query=${JSON.stringify(query)}`] : []),
    ...(maxPages ? [`max_pages=${maxPages}`] : []),
    ...(image ? ["image=true"] : []),
  ].join(" ");

/** The last line of a reply whose best section did not fit. */
export function readOnLine(next: ReadOn, nextCall = nextToolCall): string {
  return `[Next] The whole ${next.section ? "section" : "page"}: ${escapeLabels(oneLine(nextCall({ ...next, offset: 0 })))}`;
}
