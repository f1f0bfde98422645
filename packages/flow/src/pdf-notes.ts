import type { Page, PageFault } from "@webfetch/core";
import { pageList, pageSpan, readInTime } from "@webfetch/core/page";
import { estimateTokens } from "@webfetch/core/text";
import type { Reading } from "./read-pages.js";

const pagesWith = ({ faults = [] }: Page, wanted: PageFault["kind"]): number[] =>
  faults.flatMap(({ kind, pageNumber }) => (kind === wanted ? pageNumber : []));

const fetchCall = (url: string, fragment = ""): string =>
  `fetch_url url=${JSON.stringify(url.replace(/#.*/, "") + fragment)}`;

/** For each PDF that was ranked without its later pages. */
export function partlyReadNotes(readings: readonly Reading[], query: string): string[] {
  return readings.flatMap(({ page }) => {
    if (!page?.partial) return [];
    const rest = pageSpan({ first: page.partial.last + 1, last: page.pageCount ?? 0 });
    const call = `${fetchCall(page.url)} section="${rest}" query=${JSON.stringify(query)}`;
    return `${readInTime(page.partial, page)}. The rest: ${call}`;
  });
}

/** What may be wrong on the pages of a PDF that a reply `shows`, or is missing beside them. */
export function faultNotes(
  page: Page,
  source: number,
  shows: (pageNumber: number) => boolean,
): string[] {
  const doubtful = pagesWith(page, "symbols").filter(shows);
  const scans = pagesWith(page, "scan");
  const first = doubtful[0] ?? scans[0];
  if (first === undefined) return [];
  const problems = [
    doubtful.length > 0 && `signs and units may be wrong on ${pageList(doubtful)}`,
    scans.length > 0 && `no text was read from the scan or picture on ${pageList(scans)}`,
  ].filter(Boolean);
  const look = `To see page ${first}: ${fetchCall(page.url, `#page=${first}`)} image=true`;
  return [`Source ${source}: ${problems.join("; ")}. ${look}`];
}

/** The most that a source's note can cost. */
export const faultNoteTokens = (page: Page): number =>
  page.faults ? estimateTokens(faultNotes(page, 1, () => true).join("")) : 0;
